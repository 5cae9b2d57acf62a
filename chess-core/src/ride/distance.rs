//! Distances in knight's moves.

use crate::rules::{Bitboard, Square, attacks};

pub(super) struct Distances([u8; 64]);

impl Distances {
    /// From the nearest of `goals`, never by way of `closed`.
    pub fn new(goals: Bitboard, closed: Bitboard) -> Self {
        let mut distances = [u8::MAX; 64];
        let (mut frontier, mut seen) = (goals, goals | closed);
        let mut distance = 0;
        while frontier.any() {
            for square in frontier {
                distances[square.index()] = distance;
            }
            frontier = leaps_from(frontier) & !seen;
            seen |= frontier;
            distance += 1;
        }
        Self(distances)
    }

    pub fn get(&self, square: Square) -> u32 {
        u32::from(self.0[square.index()])
    }
}

/// Every square that is a knight's move from one of these.
pub(super) fn leaps_from(squares: Bitboard) -> Bitboard {
    squares.into_iter().fold(Bitboard::EMPTY, |all, square| all | attacks::knight(square))
}
