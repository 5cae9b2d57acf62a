//! Short mates, found by trying every move, so that no pruning can hide one.

use super::Eval;
use super::assessment::Line;
use crate::rules::{Bitboard, Move, Position, Role, attacks};

/// The longest mate that is looked for. One more move would cost thirty times as much.
pub(super) const SHORT: u32 = 2;

/// The length and first move of the quickest short mate for the side to move.
pub(super) fn quickest(position: &Position) -> Option<(u32, Move)> {
    (1..=SHORT).find_map(|moves| Some((moves, within(position, moves)?)))
}

/// A move that mates in at most `moves`.
pub(super) fn within(position: &Position, moves: u32) -> Option<Move> {
    position.legal_moves().iter().copied().find(|&mv| is_mated(&position.after(mv), moves - 1))
}

/// Whether the side to move is mated, or will be after at most `moves` more of the other side's.
pub(super) fn is_mated(position: &Position, moves: u32) -> bool {
    if moves == 0 {
        return position.is_checkmate();
    }
    let replies = position.legal_moves();
    (position.in_check() || !replies.is_empty())
        && replies.iter().all(|&reply| within(&position.after(reply), moves).is_some())
}

/// `line`, unless it overlooks a short mate for the side to move.
pub(super) fn corrected(position: &Position, line: Line) -> Line {
    let Some((moves, mv)) = quickest(position) else { return line };
    let eval = Eval::Mate { winner: position.turn(), moves };
    let is_right = line.moves.first().is_some_and(|&first| is_mated(&position.after(first), moves - 1));
    Line { eval, moves: if is_right { line.moves } else { vec![mv] } }
}

/// The king is mated along its first rank, walled in by its own pieces.
pub(crate) fn is_back_rank_mate(end: &Position) -> bool {
    let (loser, king) = (end.turn(), end.king(end.turn()));
    let home = Bitboard::rank_of(loser, 0);
    let wall = attacks::king(king) & !home;
    let along_rank = end.checkers() & home & !end.by_role(Role::Knight);
    let walls_in = |square| end.by_color(loser).contains(square) && end.attackers(square, !loser).is_empty();
    home.contains(king) && along_rank.any() && wall.into_iter().all(walls_in)
}
