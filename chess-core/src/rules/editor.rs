//! What a position editor does to a [`Setup`].

use super::{Color, Piece, Position, Role, Setup, Square, Wing};

impl From<&Position> for Setup {
    fn from(position: &Position) -> Setup {
        let Position { turn, rights, en_passant, halfmove_clock, move_number, .. } = *position;
        Setup {
            board: Square::ALL.map(|square| position.piece_at(square)),
            turn,
            rights,
            en_passant,
            halfmove_clock,
            move_number,
        }
    }
}

impl Setup {
    /// What stands on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.board[square.index()]
    }

    /// Puts a piece on a square or empties it, and returns what stood there.
    pub fn put(&mut self, square: Square, piece: Option<Piece>) -> Option<Piece> {
        self.forget_past();
        std::mem::replace(&mut self.board[square.index()], piece)
    }

    /// The side to move.
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// Sets the side to move.
    pub fn set_turn(&mut self, turn: Color) {
        self.forget_past();
        self.turn = turn;
    }

    /// Whether the king and rook stand where castling needs them.
    pub fn could_castle(&self, color: Color, wing: Wing) -> bool {
        self.holds(Square::E1.relative_to(color), color, Role::King)
            && self.holds(wing.rook_from(color), color, Role::Rook)
    }

    /// Whether the position will have this castling right.
    pub fn may_castle(&self, color: Color, wing: Wing) -> bool {
        self.rights.has(color, wing) && self.could_castle(color, wing)
    }

    /// Grants or withdraws a right, which counts only while [`Setup::could_castle`].
    pub fn set_castling(&mut self, color: Color, wing: Wing, is_allowed: bool) {
        let corner = wing.rook_from(color);
        self.rights = self.rights.after(corner, corner);
        if is_allowed {
            self.rights.grant(color, wing);
        }
    }

    /// An edited position has no last move.
    fn forget_past(&mut self) {
        (self.en_passant, self.halfmove_clock) = (None, 0);
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::{Color, Piece, Position, Setup, SetupError, Square, Wing};

    #[test]
    fn an_edited_position_is_valid_or_says_why_not() {
        let mut setup = Setup::empty();
        assert_eq!(setup.validate(), Err(SetupError::NoKing(Color::White)));
        for (square, letter) in [(Square::E1, 'K'), (Square::H8, 'k'), (Square::H1, 'R')] {
            setup.put(square, Piece::from_letter(letter));
        }
        assert_eq!(setup.validate(), Err(SetupError::WaitingSideInCheck(Color::Black)));
        setup.set_turn(Color::Black);
        Wing::ALL.into_iter().for_each(|wing| setup.set_castling(Color::White, wing, true));
        assert_eq!(setup.validate().unwrap().to_string(), "7k/8/8/8/8/8/8/4K2R b K - 0 1");
    }

    #[test]
    fn one_castling_right_is_withdrawn_at_a_time() {
        let mut setup = Setup::from(&Position::default());
        setup.set_castling(Color::Black, Wing::Queen, false);
        assert!(
            setup.could_castle(Color::Black, Wing::Queen) && !setup.may_castle(Color::Black, Wing::Queen)
        );
        assert!(setup.validate().unwrap().to_string().contains(" w KQk "));
    }
}
