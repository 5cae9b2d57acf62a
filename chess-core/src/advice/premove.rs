//! Moves chosen before the opponent has moved.

use crate::rules::{Bitboard, Color, Position, Role, Square, Wing, attacks};

/// Where the piece on `from` might be able to go after the opponent's move.
///
/// Other pieces are ignored, since they may move or be taken, so a premove has to be checked again when its
/// turn comes.
pub fn premove_targets(position: &Position, from: Square) -> Bitboard {
    let Some(piece) = position.piece_at(from) else { return Bitboard::EMPTY };
    let extra = match piece.role {
        Role::Pawn => pawn_steps(piece.color, from),
        Role::King => {
            let wings = Wing::ALL.into_iter().filter(|&wing| position.may_castle(piece.color, wing));
            wings.map(|wing| wing.king_to(piece.color)).collect()
        }
        _ => Bitboard::EMPTY,
    };
    (attacks::of(piece, from, Bitboard::EMPTY) | extra) - position.king(piece.color)
}

/// Where a pawn could advance to on an empty board.
pub(super) fn pawn_steps(color: Color, from: Square) -> Bitboard {
    let one = Bitboard::from(from).advanced(color);
    one | (one & Bitboard::rank_of(color, 2)).advanced(color)
}
