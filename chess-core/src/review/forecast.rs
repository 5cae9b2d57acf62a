//! The material that a best line wins, and whether a deeper search would agree.

use super::material::{balance, exchange, settled, walk};
use super::{Assessment, Eval};
use crate::rules::{Color, Move, Position};

/// A line stops at an arbitrary point, so one reading could fall in the middle of a trade.
const READINGS: usize = 5;

// These were fitted to Stockfish's lines. See `lab review-check`.
const SURE: f32 = 0.74;
const LONE_PAWN: f32 = 0.75;
const CENTIPAWNS_PER_PAWN: f32 = 150.0;
const TRUST_PER_SPARE_PAWN: f32 = 0.1;
const MOST_SPARE_PAWNS: f32 = 4.0;

/// The least material, in pawns, that a capture or a tactic must win to speak for itself.
pub(super) const CLEAR_GAIN: i32 = 2;

pub(super) struct Forecast {
    pub line: Vec<Move>,
    /// What the side that starts the line gains, in pawns.
    pub gain: i32,
    /// It simply takes a piece, or it stays ahead along the line with a score that more than pays for that.
    pub is_sure: bool,
}

impl Forecast {
    /// `assessment` is of `start`. Material is counted from `origin`, which is `start` or the position before it.
    pub fn new(origin: &Position, start: &Position, assessment: &Assessment) -> Forecast {
        let (side, line) = (start.turn(), assessment.line(start));
        let held = balance(origin, side);
        let gains: Vec<i32> =
            walk(start, &line)[1..].iter().map(|later| settled(later, side) - held).collect();
        let gain = median(&gains[gains.len().saturating_sub(READINGS)..]);
        let is_plain =
            gain >= CLEAR_GAIN && line.first().is_some_and(|&mv| exchange(start, mv) >= CLEAR_GAIN);
        let ahead = gains.iter().map(|&gain| if gain == 1 { LONE_PAWN } else { f32::from(gain > 1) });
        let share_ahead = ahead.sum::<f32>() / gains.len().max(1) as f32;
        let spare = (pawns(assessment.eval(), side) - held as f32).min(MOST_SPARE_PAWNS);
        Forecast { line, gain, is_sure: is_plain || share_ahead + TRUST_PER_SPARE_PAWN * spare >= SURE }
    }
}

/// The material that a score is worth to `side`.
fn pawns(eval: Eval, side: Color) -> f32 {
    let (leader, pawns) = match eval {
        Eval::Centipawns(centipawns) => (Color::White, centipawns as f32 / CENTIPAWNS_PER_PAWN),
        Eval::Mate { winner, .. } => (winner, f32::INFINITY),
    };
    if leader == side { pawns } else { -pawns }
}

fn median(values: &[i32]) -> i32 {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    sorted.get(sorted.len().saturating_sub(1) / 2).copied().unwrap_or(0)
}
