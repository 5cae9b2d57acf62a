//! Where each power can be used, and which would help.

use super::Battle;
use crate::rogue::boon::Boon;
use crate::rogue::cell::{CellSet, DIAGONAL, LEAPS, STRAIGHT};
use crate::rogue::command::Command;
use crate::rogue::terrain::slides;

const SWAP_RANGE: u8 = 3;
const SLING_RANGE: u8 = 2;

impl Battle {
    /// A power that gets a trapped pawn out with no strike, alone or with more powers after it.
    pub fn way_out(&self) -> Option<Boon> {
        let unhurt = |command: Command| {
            let (power, mut next) = (command.power()?, self.clone());
            next.carry_out(command);
            (next.strikes == self.strikes).then_some((power, next))
        };
        let tries: Vec<(Boon, Battle)> = self.commands().into_iter().filter_map(unhurt).collect();
        let at_once = tries.iter().find(|(_, next)| !next.is_trapped());
        at_once.or_else(|| tries.iter().find(|(_, next)| next.way_out().is_some())).map(|(power, _)| *power)
    }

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
