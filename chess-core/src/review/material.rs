//! Counts what a capture or a line wins, in pawns.

use crate::rules::{Bitboard, Color, Move, Position, Square};

pub(crate) fn balance(position: &Position, side: Color) -> i32 {
    position.points(side) - position.points(!side)
}

/// What a move takes, plus what its pawn grows by.
pub(crate) fn spoils(mv: Move) -> i32 {
    mv.captured().map_or(0, |role| role.points()) + mv.promotion().map_or(0, |role| role.points() - 1)
}

/// What a move wins once both sides have taken on its square for as long as it pays. Unlike the engine's
/// quick estimate this plays legal moves, so a pinned defender does not count.
pub(crate) fn exchange(position: &Position, mv: Move) -> i32 {
    let next = position.after(mv);
    let recaptures = next.legal_moves().into_iter().filter(|reply| reply.to() == mv.to());
    let cheapest = recaptures.min_by_key(|&reply| (reply.role(), -spoils(reply)));
    spoils(mv) - cheapest.map_or(0, |reply| exchange(&next, reply).max(0))
}

/// The balance for `side`, after the side to move has made its best capture.
pub(crate) fn settled(position: &Position, side: Color) -> i32 {
    let captures = position.legal_moves().into_iter().filter(|&mv| spoils(mv) > 0);
    let pending = captures.map(|mv| exchange(position, mv)).max().unwrap_or(0).max(0);
    balance(position, side) + if position.turn() == side { pending } else { -pending }
}

/// The positions along a line, starting with `position`.
pub(crate) fn walk(position: &Position, line: &[Move]) -> Vec<Position> {
    let mut positions = vec![position.clone()];
    for &mv in line {
        positions.push(positions[positions.len() - 1].after(mv));
    }
    positions
}

/// The capture of a piece or pawn among `targets` that wins the side to move most, if any wins something.
pub(super) fn best_capture(position: &Position, targets: Bitboard) -> Option<(Move, i32)> {
    let moves = position.legal_moves();
    let captures = moves.iter().filter(|mv| mv.captured_square().is_some_and(|at| targets.contains(at)));
    captures.map(|&mv| (mv, exchange(position, mv))).filter(|&(_, won)| won > 0).max_by_key(|&(_, won)| won)
}

/// The ply at which a line takes the piece that stands on `square` at its start, wherever it runs.
pub(super) fn falls_at(line: &[Move], mut square: Square) -> Option<usize> {
    line.iter().position(|mv| {
        let is_taken = mv.captured_square() == Some(square);
        square = if mv.from() == square { mv.to() } else { square };
        is_taken
    })
}

/// Whether the side to move loses its piece on `square` whatever it plays. A check only puts that off.
pub(super) fn is_doomed(position: &Position, square: Square) -> bool {
    position.legal_moves().iter().all(|&defence| {
        let next = position.after(defence);
        let is_mover = defence.from() == square;
        let square = if is_mover { defence.to() } else { square };
        next.in_check() && !is_mover
            || best_capture(&next, square.into()).is_some_and(|(_, won)| won > spoils(defence))
    })
}
