//! Where each power can be used.

use super::Battle;
use crate::rogue::boon::Boon;
use crate::rogue::cell::{CellSet, DIAGONAL, LEAPS, STRAIGHT};
use crate::rogue::terrain::slides;

const SWAP_RANGE: u8 = 3;
const SLING_RANGE: u8 = 2;

impl Battle {
    pub(super) fn targets(&self, boon: Boon) -> CellSet {
        let position = &self.now.position;
        let (pawn, floor) = (position.pawn, position.floor(&self.board));
        let foes_within = |range| position.foes().filter(move |foe| foe.cell.reach_to(pawn) <= range);
        match boon {
            Boon::Leap => pawn.neighbours(&LEAPS) & floor,
            Boon::Dash => slides(pawn, &STRAIGHT, floor, position.foe_cells()),
            Boon::Slip => slides(pawn, &DIAGONAL, floor, position.foe_cells()),
            Boon::Swap => foes_within(SWAP_RANGE).map(|foe| foe.cell).collect(),
            Boon::Sling => foes_within(SLING_RANGE).filter(|foe| !foe.elite).map(|foe| foe.cell).collect(),
            _ => CellSet::EMPTY,
        }
    }
}
