//! Running statistics: which moves have worked, and how wrong the evaluation has been.

use crate::rules::{Color, Move, Position, Role};

const LIMIT: i32 = 16_384;
/// A role and the square that it moves to.
const ARRIVALS: usize = 6 * 64;
const PAWN_SHAPE_BITS: u32 = 12;
/// Stored corrections are this many times larger than centipawns.
const CORRECTION_GRAIN: i32 = 128;

/// The opponent's last move and the mover's own before that.
pub type Recent = [Option<Move>; 2];

pub struct History {
    /// By side, origin and destination.
    quiet: Vec<i16>,
    /// By side, a recent move's arrival, and the reply's arrival.
    continuation: Vec<i16>,
    /// By side, arrival and victim.
    capture: Vec<i16>,
    /// By side and a hash of the pawns.
    correction: Vec<i16>,
}

impl Default for History {
    fn default() -> History {
        History {
            quiet: vec![0; 2 * 64 * 64],
            continuation: vec![0; 2 * ARRIVALS * ARRIVALS],
            capture: vec![0; 2 * ARRIVALS * 6],
            correction: vec![0; 2 << PAWN_SHAPE_BITS],
        }
    }
}

#[inline]
fn arrival(mv: Move) -> usize {
    mv.role().index() * 64 + mv.to().index()
}

#[inline]
fn quiet_index(side: Color, mv: Move) -> usize {
    (side.index() * 64 + mv.from().index()) * 64 + mv.to().index()
}

#[inline]
fn continuation_index(side: Color, earlier: Move, mv: Move) -> usize {
    (side.index() * ARRIVALS + arrival(earlier)) * ARRIVALS + arrival(mv)
}

#[inline]
fn capture_index(side: Color, mv: Move, victim: Role) -> usize {
    (side.index() * ARRIVALS + arrival(mv)) * 6 + victim.index()
}

#[inline]
fn correction_index(position: &Position) -> usize {
    let pawns = |color| position.by_piece(color, Role::Pawn).0;
    let shape = pawns(Color::White).wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ pawns(Color::Black).swap_bytes();
    (shape.wrapping_mul(0xBF58_476D_1CE4_E5B9) >> (64 - PAWN_SHAPE_BITS)) as usize * 2
        + position.turn().index()
}

/// Moves a value toward the limit on the side of the bonus, more slowly the nearer it is.
fn nudge(value: &mut i16, bonus: i32) {
    *value += (bonus - i32::from(*value) * bonus.abs() / LIMIT) as i16;
}

impl History {
    /// How well a move has done lately.
    #[inline]
    pub fn merit(&self, side: Color, mv: Move, recent: Recent) -> i32 {
        if let Some(victim) = mv.captured() {
            return self.capture[capture_index(side, mv, victim)].into();
        }
        let after = |earlier: Option<Move>| {
            earlier.map_or(0, |earlier| self.continuation[continuation_index(side, earlier, mv)])
        };
        i32::from(self.quiet[quiet_index(side, mv)])
            + i32::from(after(recent[0]))
            + i32::from(after(recent[1]))
    }

    /// Credits a move that refuted its position, or with a negative bonus blames one that did not.
    pub fn reward(&mut self, side: Color, mv: Move, recent: Recent, bonus: i32) {
        if let Some(victim) = mv.captured() {
            return nudge(&mut self.capture[capture_index(side, mv, victim)], bonus);
        }
        nudge(&mut self.quiet[quiet_index(side, mv)], bonus);
        for earlier in recent.into_iter().flatten() {
            nudge(&mut self.continuation[continuation_index(side, earlier, mv)], bonus);
        }
    }

    /// By how many centipawns searches have outscored the evaluation with these pawns.
    #[inline]
    pub fn correction(&self, position: &Position) -> i32 {
        i32::from(self.correction[correction_index(position)]) / CORRECTION_GRAIN
    }

    /// Notes that a search of some depth outscored the corrected evaluation by `error`.
    pub fn correct(&mut self, position: &Position, error: i32, depth: i32) {
        nudge(
            &mut self.correction[correction_index(position)],
            (error * depth * 2).clamp(-LIMIT / 4, LIMIT / 4),
        );
    }
}
