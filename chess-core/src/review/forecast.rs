//! The material that a line wins, and whether a deeper search would agree.

use super::Eval;
use super::assessment::Line;
use super::material::{balance, exchange, settled, walk};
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
    pub eval: Eval,
    pub moves: Vec<Move>,
    /// The position before each move, and the last one.
    pub positions: Vec<Position>,
    /// What the side that starts the line gains, in pawns.
    pub gain: i32,
    /// The same at the line's very end, which is what a player who steps through it sees.
    pub final_gain: i32,
    /// What that side lost by the move before the line, and must win back first.
    pub owed: i32,
    /// It simply takes a piece, or it stays ahead along the line with a score that more than pays for that.
    pub is_sure: bool,
    /// It is ahead at each of the last readings, whatever the score.
    pub is_steady: bool,
}

impl Forecast {
    /// `line` is from `start`. Material is counted from `origin`, which is `start` or the position before it.
    pub fn new(origin: &Position, start: &Position, Line { eval, moves }: Line) -> Forecast {
        let (side, positions) = (start.turn(), walk(start, &moves));
        let held = balance(origin, side);
        let owed = held - balance(start, side);
        let gains: Vec<i32> = positions[1..].iter().map(|later| settled(later, side) - held).collect();
        let gain = median(&gains[gains.len().saturating_sub(READINGS)..]).unwrap_or(-owed);
        let is_steady = gains.len() >= READINGS && gains.iter().rev().take(READINGS).all(|&gain| gain > 0);
        let is_plain =
            gain >= CLEAR_GAIN && moves.first().is_some_and(|&mv| exchange(start, mv) - owed >= CLEAR_GAIN);
        let ahead = gains.iter().map(|&gain| if gain == 1 { LONE_PAWN } else { f32::from(gain > 1) });
        let share_ahead = ahead.sum::<f32>() / gains.len().max(1) as f32;
        let spare = (eval.centipawns(side) as f32 / CENTIPAWNS_PER_PAWN - held as f32).min(MOST_SPARE_PAWNS);
        let is_sure = is_plain || share_ahead + TRUST_PER_SPARE_PAWN * spare >= SURE;
        Forecast {
            eval,
            moves,
            positions,
            gain,
            final_gain: gains.last().copied().unwrap_or(gain),
            owed,
            is_sure,
            is_steady,
        }
    }

    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    pub fn end(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The side that starts the line.
    pub fn side(&self) -> Color {
        self.start().turn()
    }

    pub fn first(&self) -> Option<Move> {
        self.moves.first().copied()
    }
}

fn median(values: &[i32]) -> Option<i32> {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    sorted.get(sorted.len().saturating_sub(1) / 2).copied()
}
