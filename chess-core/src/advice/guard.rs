//! The beginner's guard: pieces that can be taken for nothing, and moves that lose at once.

use crate::engine::exchange;
use crate::rules::{Bitboard, Color, Move, Position, Role};

/// A loss smaller than this is a pawn, which is not worth stopping the game for.
const PIECE_LOSS: i32 = 200;

/// What a move lets the opponent do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Danger {
    /// This reply is checkmate.
    AllowsMate(Move),
    /// This reply wins a piece.
    DropsPiece(Move),
}

impl Danger {
    /// The opponent's reply, to show as an arrow.
    pub fn reply(self) -> Move {
        match self {
            Danger::AllowsMate(reply) | Danger::DropsPiece(reply) => reply,
        }
    }
}

/// A side's pieces and pawns that the opponent could take at a profit if it were to move now.
///
/// While that side is in check there are none, since the check comes first.
pub fn hanging_pieces(position: &Position, color: Color) -> Bitboard {
    let opponent_to_move = if position.turn() == color { position.passed() } else { Some(position.clone()) };
    let Some(position) = opponent_to_move else { return Bitboard::EMPTY };
    let moves = position.legal_moves();
    moves.iter().filter(|&&mv| exchange(&position, mv) > 0).filter_map(|mv| mv.captured_square()).collect()
}

/// Whether a legal move allows mate in one or drops a piece, when another move would not.
pub fn danger(position: &Position, mv: Move) -> Option<Danger> {
    let moves = position.legal_moves();
    let mut survivable = moves.iter().filter(|&&other| mating_move(&position.after(other)).is_none());
    if let Some(mate) = mating_move(&position.after(mv)) {
        return survivable.next().map(|_| Danger::AllowsMate(mate));
    }
    let (loss, reply) = worst_loss(position, mv).filter(|&(loss, _)| loss >= PIECE_LOSS)?;
    let is_safer =
        |&other: &Move| worst_loss(position, other).map_or(0, |worst| worst.0) + PIECE_LOSS <= loss;
    survivable.any(is_safer).then_some(Danger::DropsPiece(reply))
}

fn mating_move(position: &Position) -> Option<Move> {
    position.legal_moves().iter().copied().find(|&mv| position.after(mv).is_checkmate())
}

/// The most that a reply wins by taking a piece, less what the move itself won. Taking a piece that was
/// offered for mate does not count.
fn worst_loss(position: &Position, mv: Move) -> Option<(i32, Move)> {
    let next = position.after(mv);
    let won =
        100 * (mv.captured().map_or(0, Role::points) + mv.promotion().map_or(0, |role| role.points() - 1));
    let replies = next.legal_moves();
    let grabs = replies.iter().copied().filter(|reply| reply.captured() > Some(Role::Pawn));
    let safe_grabs = grabs.filter(|&reply| mating_move(&next.after(reply)).is_none());
    safe_grabs.map(|reply| (exchange(&next, reply) - won, reply)).max_by_key(|&(loss, _)| loss)
}
