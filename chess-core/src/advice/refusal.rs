//! Why a move is not allowed.

use super::premove::pawn_steps;
use crate::rules::{Bitboard, Piece, Position, Role, Square, Wing, attacks};

/// Why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The first square is empty.
    NoPiece,
    /// The piece belongs to the side that is not to move.
    NotYourPiece,
    /// One of the player's own pieces is on the second square.
    OwnPieceThere,
    /// This kind of piece never moves like that.
    NotHowItMoves(Role),
    /// The piece on this square is in the way.
    PathBlocked(Square),
    /// A pawn tried to take what stands in front of it.
    PawnBlocked,
    /// A pawn tried to go diagonally without taking.
    NothingToTake,
    /// Moving would uncover an attack on the king.
    Pinned {
        /// What is pinned.
        role: Role,
        /// Where the attacker stands.
        by: Square,
    },
    /// The piece on this square gives check, and would still do so.
    MustAnswerCheck(Square),
    /// The piece on this square would attack the king where it lands.
    KingWouldBeAttacked(Square),
    /// The king or that rook has moved.
    CastlingRightLost,
    /// The piece on this square stands between king and rook.
    CastlingBlocked(Square),
    /// The piece on this square gives check.
    CastlingOutOfCheck(Square),
    /// The piece on this square attacks the one that the king would cross.
    CastlingThroughCheck(Square),
}

impl Refusal {
    /// The square of the piece that is to blame, to point out on the board.
    pub fn culprit(self) -> Option<Square> {
        match self {
            Refusal::PathBlocked(square)
            | Refusal::Pinned { by: square, .. }
            | Refusal::MustAnswerCheck(square)
            | Refusal::KingWouldBeAttacked(square)
            | Refusal::CastlingBlocked(square)
            | Refusal::CastlingOutOfCheck(square)
            | Refusal::CastlingThroughCheck(square) => Some(square),
            _ => None,
        }
    }
}

/// Why the side to move cannot go from one square to another, or `None` if it can.
///
/// ```
/// use chess_core::advice::{Refusal, refusal};
/// use chess_core::rules::{Role, Square};
///
/// let position = "4r1k1/8/8/8/8/8/4N3/4K3 w - - 0 1".parse().unwrap();
/// let why = refusal(&position, Square::E2, Square::C3).unwrap();
/// assert_eq!(why, Refusal::Pinned { role: Role::Knight, by: Square::E8 });
/// ```
pub fn refusal(position: &Position, from: Square, to: Square) -> Option<Refusal> {
    let Some(piece) = position.piece_at(from) else { return Some(Refusal::NoPiece) };
    if piece.color != position.turn() {
        return Some(Refusal::NotYourPiece);
    }
    let is_king_at_home = piece.role == Role::King && from == Square::E1.relative_to(piece.color);
    match Wing::ALL.into_iter().find(|wing| is_king_at_home && wing.king_to(piece.color) == to) {
        Some(wing) => castling_fault(position, wing),
        None => movement_fault(position, piece, from, to).or_else(|| safety_fault(position, piece, from, to)),
    }
}

fn castling_fault(position: &Position, wing: Wing) -> Option<Refusal> {
    let us = position.turn();
    if !position.may_castle(us, wing) {
        return Some(Refusal::CastlingRightLost);
    }
    let attacker = |square| position.attackers(square, !us).first();
    ((wing.gap(us) & position.occupied()).first().map(Refusal::CastlingBlocked))
        .or(position.checkers().first().map(Refusal::CastlingOutOfCheck))
        .or(attacker(wing.rook_to(us)).map(Refusal::CastlingThroughCheck))
        .or(attacker(wing.king_to(us)).map(Refusal::KingWouldBeAttacked))
}

fn movement_fault(position: &Position, piece: Piece, from: Square, to: Square) -> Option<Refusal> {
    let is_pawn = piece.role == Role::Pawn;
    let is_push = is_pawn && pawn_steps(piece.color, from).contains(to);
    if !is_push && !attacks::of(piece, from, Bitboard::EMPTY).contains(to) {
        return Some(Refusal::NotHowItMoves(piece.role));
    }
    let blockers = attacks::between(from, to) & position.occupied();
    if let Some(nearest) = blockers.into_iter().min_by_key(|blocker| blocker.distance(from)) {
        return Some(Refusal::PathBlocked(nearest));
    }
    match position.piece_at(to) {
        Some(other) if other.color == piece.color => Some(Refusal::OwnPieceThere),
        Some(_) if is_push => Some(Refusal::PawnBlocked),
        None if is_pawn && !is_push && position.en_passant() != Some(to) => Some(Refusal::NothingToTake),
        _ => None,
    }
}

fn safety_fault(position: &Position, piece: Piece, from: Square, to: Square) -> Option<Refusal> {
    let is_en_passant = piece.role == Role::Pawn && position.en_passant() == Some(to);
    let taken = if is_en_passant { to.shifted(-piece.color.forward()) } else { to };
    let king = if piece.role == Role::King { to } else { position.king(piece.color) };
    let occupied = (position.occupied() - from - taken) | to;
    let attackers = position.attackers_through(king, occupied) & (position.by_color(!piece.color) - taken);
    match (attackers & position.checkers()).first() {
        _ if piece.role == Role::King => attackers.first().map(Refusal::KingWouldBeAttacked),
        Some(checker) => Some(Refusal::MustAnswerCheck(checker)),
        None => attackers.first().map(|by| Refusal::Pinned { role: piece.role, by }),
    }
}
