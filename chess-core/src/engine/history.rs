//! Running statistics of which moves have worked.

use crate::rules::{Bitboard, Move, Position, Role};

pub const LIMIT: i32 = 16_384;
/// A role and the square that it moves to.
const ARRIVALS: usize = 6 * 64;
/// Stands for the arrival of a pass, or of a move that is not known.
const NO_ARRIVAL: usize = ARRIVALS;

/// What a move is judged against, beside the move itself.
#[derive(Clone, Copy, Default)]
pub struct Context {
    side: usize,
    /// The rows of the continuation table for the two recent moves.
    continuations: [usize; 2],
    /// The squares that the opponent attacks.
    threatened: Bitboard,
}

impl Context {
    /// `recent` is the opponent's last move and the mover's own before that.
    pub fn new(position: &Position, recent: [Option<Move>; 2]) -> Context {
        let side = position.turn().index();
        let row = |earlier: Option<Move>| side * (ARRIVALS + 1) + earlier.map_or(NO_ARRIVAL, arrival);
        Context { side, continuations: recent.map(row), threatened: position.attacked_by(!position.turn()) }
    }

    /// For where only captures and a few checks are compared, which is not worth finding the threats for.
    pub fn bare(position: &Position) -> Context {
        let side = position.turn().index();
        Context { side, continuations: [side * (ARRIVALS + 1) + NO_ARRIVAL; 2], threatened: Bitboard::EMPTY }
    }

    /// Whether the opponent surely cannot take the piece that makes this move.
    #[inline]
    pub fn is_out_of_reach(&self, mv: Move) -> bool {
        !self.threatened.contains(mv.from()) && !self.threatened.contains(mv.to())
    }

    #[inline(always)]
    fn quiet_index(&self, mv: Move) -> usize {
        let danger = 2 * usize::from(self.threatened.contains(mv.from()))
            + usize::from(self.threatened.contains(mv.to()));
        ((self.side * 64 + mv.from().index()) * 64 + mv.to().index()) * 4 + danger
    }

    #[inline(always)]
    fn capture_index(&self, mv: Move, victim: Role) -> usize {
        (self.side * ARRIVALS + arrival(mv)) * 6 + victim.index()
    }
}

pub struct History {
    /// By side, origin and destination, and whether each of those is attacked.
    quiet: Vec<i16>,
    /// By side and a recent move's arrival, and then by the reply's arrival.
    continuation: Vec<[i16; ARRIVALS]>,
    /// By side, arrival and victim.
    capture: Vec<i16>,
}

impl Default for History {
    fn default() -> History {
        History {
            quiet: vec![0; 2 * 64 * 64 * 4],
            continuation: vec![[0; ARRIVALS]; 2 * (ARRIVALS + 1)],
            capture: vec![0; 2 * ARRIVALS * 6],
        }
    }
}

#[inline(always)]
fn arrival(mv: Move) -> usize {
    mv.role().index() * 64 + mv.to().index()
}

/// Moves a value toward the limit on the side of the bonus, more slowly the nearer it is.
pub fn nudge(value: &mut i16, bonus: i32) {
    *value += (bonus - i32::from(*value) * bonus.abs() / LIMIT) as i16;
}

impl History {
    /// How well a move has done lately.
    #[inline(always)]
    pub fn merit(&self, mv: Move, context: &Context) -> i32 {
        if let Some(victim) = mv.captured() {
            return self.capture[context.capture_index(mv, victim)].into();
        }
        let after = |row: usize| i32::from(self.continuation[row][arrival(mv)]);
        i32::from(self.quiet[context.quiet_index(mv)])
            + after(context.continuations[0])
            + after(context.continuations[1])
    }

    /// Credits a move that refuted its position, or with a negative bonus blames one that did not.
    pub fn reward(&mut self, mv: Move, context: &Context, bonus: i32) {
        if let Some(victim) = mv.captured() {
            return nudge(&mut self.capture[context.capture_index(mv, victim)], bonus);
        }
        nudge(&mut self.quiet[context.quiet_index(mv)], bonus);
        for row in context.continuations {
            nudge(&mut self.continuation[row][arrival(mv)], bonus);
        }
    }
}
