//! What heading for the target now would score.

use std::ops::RangeInclusive;

use super::distance::Distances;
use super::play::{Ride, Status};
use crate::rules::Bitboard;

impl Ride {
    /// The least and the most that the shortest routes to the target score, found by playing each of them.
    /// `None` if they all run out of moves.
    pub fn forecast(&self) -> Option<RangeInclusive<u32>> {
        self.forecast_by(&Distances::new(self.level().target().into(), Bitboard::EMPTY))
    }

    fn forecast_by(&self, distances: &Distances) -> Option<RangeInclusive<u32>> {
        if let Status::Arrived(score) = self.status() {
            return Some(score..=score);
        }
        self.successors()
            .filter(|next| distances.get(next.knight()) < distances.get(self.knight()))
            .filter_map(|next| next.forecast_by(distances))
            .reduce(|a, b| *a.start().min(b.start())..=*a.end().max(b.end()))
    }
}
