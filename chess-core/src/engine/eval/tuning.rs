//! The evaluation laid open for the tuner in `lab`. This is not a stable interface.

use super::terms::{self, Term};
use super::{OPENING_PHASE, Tally, endgame, evaluate, tally, weights};
use crate::rules::{Color, Position};

/// The name and length of each run of weights.
pub const GROUPS: &[(&str, usize)] = terms::GROUPS;

/// The middlegame and endgame weight of each feature.
pub const WEIGHTS: &[(i16, i16)] = &weights::WEIGHTS;

/// What 100 of the weights' units are worth in centipawns.
pub const PUBLISHED_PERCENT: i32 = crate::engine::score::PUBLISHED_PERCENT;

/// A position as the weights see it. White's score is the sum over `counts` of count × weight, with the
/// middlegame weight multiplied by `shares[0]` and the endgame weight by `shares[1]`.
pub struct Features {
    /// The index of a weight, and White's count less Black's.
    pub counts: Vec<(u16, i8)>,
    /// What the middlegame and the endgame weights count for.
    pub shares: [f32; 2],
}

struct Counts([i32; terms::COUNT]);

impl Tally for Counts {
    fn add(&mut self, side: Color, term: Term, count: i32) {
        self.0[term.index()] += if side == Color::White { count } else { -count };
    }
}

/// The features of a position, or `None` where fixed endgame knowledge adds to them.
pub fn features(position: &Position) -> Option<Features> {
    let mut counts = Counts([0; terms::COUNT]);
    let middlegame = tally(position, &mut counts) as f32 / OPENING_PHASE as f32;
    let leader = if evaluate(position).centipawns() > 0 { position.turn() } else { !position.turn() };
    let scale = endgame::winnability(position, leader) as f32 / endgame::FULLY_WINNABLE as f32;
    (endgame::mating_drive(position) == 0 && scale > 0.0).then(|| Features {
        counts: (0..)
            .zip(counts.0)
            .filter(|&(_, count)| count != 0)
            .map(|(index, count)| (index, count as i8))
            .collect(),
        shares: [middlegame * scale, (1.0 - middlegame) * scale],
    })
}
