//! Running statistics of how wrong the evaluation has been, by pawn structure and by each side's pieces.

use super::history::{LIMIT, nudge};
use crate::rules::{Color, Position, Role};

const SHAPE_BITS: u32 = 12;
/// The sum of the three stored corrections is this many times larger than centipawns.
const GRAIN: i32 = 256;

/// By kind of shape, a hash of the shape, and the side to move.
pub struct Correction(Vec<i16>);

impl Default for Correction {
    fn default() -> Correction {
        Correction(vec![0; 3 * (2 << SHAPE_BITS)])
    }
}

#[inline]
fn indices(position: &Position) -> [usize; 3] {
    let pawns = position.by_role(Role::Pawn);
    let [white, black] = Color::ALL.map(|color| position.by_color(color));
    let index = |kind: usize, shape: u64| {
        let hash = (shape ^ shape >> 31).wrapping_mul(0xBF58_476D_1CE4_E5B9) >> (64 - SHAPE_BITS);
        (kind << SHAPE_BITS | hash as usize) * 2 + position.turn().index()
    };
    let structure = (pawns & white).0.wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ (pawns & black).0;
    [index(0, structure), index(1, (white - pawns).0), index(2, (black - pawns).0)]
}

impl Correction {
    /// By how many centipawns searches have outscored the evaluation in positions like this.
    #[inline]
    pub fn of(&self, position: &Position) -> i32 {
        indices(position).into_iter().map(|index| i32::from(self.0[index])).sum::<i32>() / GRAIN
    }

    /// Notes that a search of some depth outscored the corrected evaluation by `error`.
    pub fn learn(&mut self, position: &Position, error: i32, depth: i32) {
        for index in indices(position) {
            nudge(&mut self.0[index], (error * depth * 2).clamp(-LIMIT / 4, LIMIT / 4));
        }
    }
}
