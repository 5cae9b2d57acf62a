//! A legal position, and the questions that it answers.

use super::castling::Rights;
use super::{Bitboard, Color, Piece, Role, Setup, Square, Wing, attacks};

/// A legal position. The default is the start of a game; it displays and parses as FEN.
#[derive(Clone, PartialEq, Eq)]
pub struct Position {
    pub(super) by_role: [Bitboard; 6],
    pub(super) by_color: [Bitboard; 2],
    pub(super) roles: [Option<Role>; 64],
    pub(super) key: u64,
    pub(super) checkers: Bitboard,
    /// The pieces of the side to move that shield their own king.
    pub(super) pinned: Bitboard,
    pub(super) turn: Color,
    pub(super) rights: Rights,
    /// Set only where the capture is legal, so that equal positions have equal keys.
    pub(super) en_passant: Option<Square>,
    pub(super) halfmove_clock: u16,
    pub(super) move_number: u16,
}

impl Default for Position {
    fn default() -> Position {
        Setup::standard().validate().expect("the starting position is legal")
    }
}

impl Position {
    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// The piece on a square.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = if self.by_color(Color::White).contains(square) { Color::White } else { Color::Black };
        self.role_at(square).map(|role| Piece { color, role })
    }

    /// The kind of piece on a square.
    #[inline]
    pub fn role_at(&self, square: Square) -> Option<Role> {
        self.roles[square.index()]
    }

    /// Every piece with its square, from a1 up.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + '_ {
        self.occupied().into_iter().filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// The squares that hold a piece.
    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.by_color[0] | self.by_color[1]
    }

    /// One side's pieces.
    #[inline]
    pub fn by_color(&self, color: Color) -> Bitboard {
        self.by_color[color.index()]
    }

    /// Both sides' pieces of one kind.
    #[inline]
    pub fn by_role(&self, role: Role) -> Bitboard {
        self.by_role[role.index()]
    }

    /// One side's pieces of one kind.
    #[inline]
    pub fn by_piece(&self, color: Color, role: Role) -> Bitboard {
        self.by_color(color) & self.by_role(role)
    }

    /// Where a side's king stands.
    #[inline]
    pub fn king(&self, color: Color) -> Square {
        Square::wrapping(self.by_piece(color, Role::King).0.trailing_zeros() as u8)
    }

    /// Whether the side to move is in check.
    #[inline]
    pub fn in_check(&self) -> bool {
        self.checkers.any()
    }

    /// The pieces that give check.
    #[inline]
    pub fn checkers(&self) -> Bitboard {
        self.checkers
    }

    /// Whether the side to move is checkmated.
    pub fn is_checkmate(&self) -> bool {
        self.in_check() && self.count_moves() == 0
    }

    /// Whether the side to move has no move and is not in check.
    pub fn is_stalemate(&self) -> bool {
        !self.in_check() && self.count_moves() == 0
    }

    /// Whether a side still has the right to castle on a wing, now or later.
    pub fn may_castle(&self, color: Color, wing: Wing) -> bool {
        self.rights.has(color, wing)
    }

    /// The square that a pawn can legally move to by capturing en passant.
    pub fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    /// Plies since the last capture or pawn move.
    #[inline]
    pub fn halfmove_clock(&self) -> u32 {
        self.halfmove_clock.into()
    }

    /// The number of the coming move on a score sheet, from 1.
    pub fn move_number(&self) -> u32 {
        self.move_number.into()
    }

    /// A hash that is equal for positions that count as the same for repetition.
    #[inline]
    pub fn key(&self) -> u64 {
        self.key
    }

    /// The pieces of side `by` that attack a square, pinned or not.
    #[inline]
    pub fn attackers(&self, square: Square, by: Color) -> Bitboard {
        self.attackers_through(square, self.occupied()) & self.by_color(by)
    }

    /// The pieces of both sides that would attack a square if only `occupied` blocked them.
    #[inline]
    pub(crate) fn attackers_through(&self, square: Square, occupied: Bitboard) -> Bitboard {
        attacks::pawn(Color::White, square) & self.by_piece(Color::Black, Role::Pawn)
            | attacks::pawn(Color::Black, square) & self.by_piece(Color::White, Role::Pawn)
            | attacks::knight(square) & self.by_role(Role::Knight)
            | attacks::king(square) & self.by_role(Role::King)
            | attacks::bishop(square, occupied) & self.diagonal_sliders()
            | attacks::rook(square, occupied) & self.straight_sliders()
    }

    /// A side's pieces that alone shield their king from an enemy slider.
    pub fn pinned(&self, color: Color) -> Bitboard {
        self.slider_checks_and_pins(color).1
    }

    #[inline]
    pub(crate) fn diagonal_sliders(&self) -> Bitboard {
        self.by_role(Role::Bishop) | self.by_role(Role::Queen)
    }

    #[inline]
    pub(crate) fn straight_sliders(&self) -> Bitboard {
        self.by_role(Role::Rook) | self.by_role(Role::Queen)
    }

    /// The sliders that check `color`'s king, and the pieces pinned to it.
    #[inline(always)]
    pub(super) fn slider_checks_and_pins(&self, color: Color) -> (Bitboard, Bitboard) {
        let king = self.king(color);
        let aligned = attacks::diagonals(king) & self.diagonal_sliders()
            | attacks::straights(king) & self.straight_sliders();
        let (mut checkers, mut shields) = (Bitboard::EMPTY, Bitboard::EMPTY);
        for slider in aligned & self.by_color(!color) {
            let blockers = attacks::between(king, slider) & self.occupied();
            if blockers.is_empty() {
                checkers |= slider;
            } else if !blockers.several() {
                shields |= blockers;
            }
        }
        (checkers, shields & self.by_color(color))
    }

    /// Whether a slider of side `by` would attack a square if only `occupied` blocked it.
    #[inline(always)]
    pub(super) fn slider_attacks(&self, square: Square, by: Color, occupied: Bitboard) -> bool {
        let diagonal = self.diagonal_sliders() & self.by_color(by) & attacks::diagonals(square);
        let straight = self.straight_sliders() & self.by_color(by) & attacks::straights(square);
        diagonal.any() && (attacks::bishop(square, occupied) & diagonal).any()
            || straight.any() && (attacks::rook(square, occupied) & straight).any()
    }
}
