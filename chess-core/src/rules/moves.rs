//! A move.

use std::fmt;

use super::{Color, Role, Square, Wing};

/// What a move does beyond carrying a piece to a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MoveKind {
    /// A plain move, capture or promotion.
    Normal,
    /// A pawn takes the one that has just passed it.
    EnPassant,
    /// The king moves two squares and the rook jumps it.
    Castle(Wing),
}

/// A legal move of the position that it came from. It displays as UCI text: `e2e4`, `e1g1`, `a7a8q`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(align(8))]
pub struct Move {
    pub(super) from: Square,
    pub(super) to: Square,
    pub(super) role: Role,
    pub(super) captured: Option<Role>,
    pub(super) promotion: Option<Role>,
    pub(super) kind: MoveKind,
}

impl Move {
    /// Fills the unused part of a list.
    pub(super) const BLANK: Move = Move::plain(Role::Pawn, Square::A1, Square::A1, Some(Role::Pawn));

    #[inline]
    pub(super) const fn plain(role: Role, from: Square, to: Square, captured: Option<Role>) -> Move {
        Move { from, to, role, captured, promotion: None, kind: MoveKind::Normal }
    }

    /// The square that the piece leaves.
    #[inline]
    pub const fn from(self) -> Square {
        self.from
    }

    /// The square that the piece reaches; the king's, when castling.
    #[inline]
    pub const fn to(self) -> Square {
        self.to
    }

    /// What moves.
    #[inline]
    pub const fn role(self) -> Role {
        self.role
    }

    /// What is taken.
    #[inline]
    pub const fn captured(self) -> Option<Role> {
        self.captured
    }

    /// What the pawn becomes.
    #[inline]
    pub const fn promotion(self) -> Option<Role> {
        self.promotion
    }

    /// Whether this is castling, en passant or neither.
    #[inline]
    pub const fn kind(self) -> MoveKind {
        self.kind
    }

    /// Whether the move takes something.
    #[inline]
    pub const fn is_capture(self) -> bool {
        self.captured.is_some()
    }

    /// Where the taken piece stood, which en passant makes differ from [`Move::to`].
    #[inline]
    pub fn captured_square(self) -> Option<Square> {
        match self.kind {
            MoveKind::EnPassant => Square::at(self.to.file(), self.from.rank()),
            _ => self.captured.map(|_| self.to),
        }
    }

    /// The squares that the rook leaves and reaches, when castling.
    #[inline]
    pub fn rook_path(self) -> Option<(Square, Square)> {
        let MoveKind::Castle(wing) = self.kind else { return None };
        let color = if self.from == Square::E1 { Color::White } else { Color::Black };
        Some((wing.rook_from(color), wing.rook_to(color)))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)?;
        self.promotion.map_or(Ok(()), |role| write!(f, "{}", role.letter().to_ascii_lowercase()))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
