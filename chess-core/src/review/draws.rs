//! Draws that stand on the board, or that a line forces.

use crate::rules::{Color, Move, Position};

/// A way for a game to be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Draw {
    /// The side to move has no move, and is not in check.
    Stalemate,
    /// The same position stands for the third time.
    Repetition,
    /// One side gives check for ever.
    PerpetualCheck,
    /// Too little is left to mate with.
    DeadPosition,
    /// Fifty moves pass with no capture or pawn move.
    FiftyMoves,
}

/// The draw in the last of a game's positions.
pub(super) fn on_board(positions: &[Position]) -> Option<Draw> {
    let end = positions.last()?;
    if end.count_moves() == 0 {
        (!end.in_check()).then_some(Draw::Stalemate)
    } else if end.is_insufficient_material() {
        Some(Draw::DeadPosition)
    } else if occurrences(positions) >= 3 {
        Some(Draw::Repetition)
    } else {
        (end.halfmove_clock() >= 100).then_some(Draw::FiftyMoves)
    }
}

/// The draw that `line` comes to after a game's positions. `seeker` is the side that wants it.
pub(super) fn in_line(positions: &[Position], line: &[Move], seeker: Color) -> Option<Draw> {
    let mut positions = positions.to_vec();
    let (mut checks, mut only_checks) = (0, true);
    for &mv in line {
        let next = positions.last()?.after(mv);
        if next.turn() != seeker {
            (checks, only_checks) = (checks + 1, only_checks && next.in_check());
        }
        positions.push(next);
        let is_perpetual = only_checks && checks >= 3 && occurrences(&positions) >= 2;
        if let Some(draw) = on_board(&positions).or(is_perpetual.then_some(Draw::PerpetualCheck)) {
            return Some(draw);
        }
    }
    None
}

fn occurrences(positions: &[Position]) -> usize {
    let Some(end) = positions.last() else { return 0 };
    let reversible = positions.iter().rev().take(end.halfmove_clock() as usize + 1);
    reversible.filter(|earlier| earlier.key() == end.key()).count()
}
