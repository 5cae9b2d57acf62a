//! Pieces placed anyhow, and the checks that make them a position.

use std::fmt;

use super::castling::Rights;
use super::{Bitboard, Color, Piece, Position, Role, Square, Wing, zobrist};

/// Why an arrangement of pieces cannot arise in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupError {
    /// This side has no king.
    NoKing(Color),
    /// This side has more than one king.
    ExtraKing(Color),
    /// A pawn stands on the first or last rank.
    PawnOnBackRank(Square),
    /// This side has more pawns and promoted pieces than eight pawns could give.
    TooManyPieces(Color),
    /// This side is in check although it is not its turn.
    WaitingSideInCheck(Color),
    /// No single move could have given all of the checks.
    ImpossibleCheck,
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SetupError::NoKing(color) => write!(f, "{color} has no king"),
            SetupError::ExtraKing(color) => write!(f, "{color} has more than one king"),
            SetupError::PawnOnBackRank(square) => write!(f, "a pawn cannot stand on {square}"),
            SetupError::TooManyPieces(color) => {
                write!(f, "{color} has more pawns and promoted pieces than eight pawns could give")
            }
            SetupError::WaitingSideInCheck(color) => {
                write!(f, "{color} is in check but it is {}'s move", !*color)
            }
            SetupError::ImpossibleCheck => f.write_str("no move could have given all of those checks"),
        }
    }
}

impl std::error::Error for SetupError {}

/// A position that has not been checked, as an editor holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub(crate) board: [Option<Piece>; 64],
    pub(crate) turn: Color,
    pub(crate) rights: Rights,
    pub(crate) en_passant: Option<Square>,
    pub(crate) halfmove_clock: u16,
    pub(crate) move_number: u16,
}

impl Setup {
    /// An empty board, with White to move.
    pub fn empty() -> Setup {
        let (board, rights) = ([None; 64], Rights::default());
        Setup { board, turn: Color::White, rights, en_passant: None, halfmove_clock: 0, move_number: 1 }
    }

    /// The usual start.
    pub fn standard() -> Setup {
        let mut setup = Setup { rights: Rights::ALL, ..Setup::empty() };
        for (square, letter) in Square::ALL.into_iter().zip("RNBQKBNRPPPPPPPP".chars()) {
            for color in Color::ALL {
                let piece = Role::from_letter(letter).map(|role| Piece { color, role });
                setup.board[square.relative_to(color).index()] = piece;
            }
        }
        setup
    }

    /// Castling rights and an en passant square that the board contradicts are dropped.
    ///
    /// # Errors
    /// If no game could come to this.
    pub fn validate(&self) -> Result<Position, SetupError> {
        let mut position = self.place();
        for color in Color::ALL {
            check_army(&position, color)?;
        }
        let waiting = !self.turn;
        if position.attackers(position.king(waiting), self.turn).any() {
            return Err(SetupError::WaitingSideInCheck(waiting));
        }
        position.find_checks_and_pins();
        let leapers = position.checkers - position.diagonal_sliders() - position.straight_sliders();
        if position.checkers.len() > 2 || leapers.several() {
            return Err(SetupError::ImpossibleCheck);
        }
        if let Some(skipped) = self.en_passant.filter(|&square| self.pawn_skipped(square)) {
            position.offer_en_passant(skipped);
        }
        Ok(position)
    }

    fn place(&self) -> Position {
        let rights = self.possible_rights();
        let mut position = Position {
            by_role: [Bitboard::EMPTY; 6],
            by_color: [Bitboard::EMPTY; 2],
            roles: [None; 64],
            key: zobrist::castling(rights) ^ (zobrist::BLACK_TO_MOVE * self.turn as u64),
            checkers: Bitboard::EMPTY,
            pinned: Bitboard::EMPTY,
            turn: self.turn,
            rights,
            en_passant: None,
            halfmove_clock: self.halfmove_clock,
            move_number: self.move_number.max(1),
        };
        for (square, piece) in Square::ALL.into_iter().zip(self.board) {
            if let Some(piece) = piece {
                position.put(piece.color, piece.role, square);
            }
        }
        position
    }

    pub(super) fn holds(&self, square: Square, color: Color, role: Role) -> bool {
        self.board[square.index()] == Some(Piece { color, role })
    }

    fn possible_rights(&self) -> Rights {
        let mut rights = Rights::default();
        for color in Color::ALL {
            for wing in Wing::ALL {
                if self.may_castle(color, wing) {
                    rights.grant(color, wing);
                }
            }
        }
        rights
    }

    fn pawn_skipped(&self, square: Square) -> bool {
        let step = self.turn.forward();
        square.relative_to(self.turn).rank() == 5
            && self.holds(square.shifted(-step), !self.turn, Role::Pawn)
            && self.board[square.index()].is_none()
            && self.board[square.shifted(step).index()].is_none()
    }
}

fn check_army(position: &Position, color: Color) -> Result<(), SetupError> {
    let count = |role| position.by_piece(color, role).len();
    let back_ranks = Bitboard::rank_of(color, 0) | Bitboard::rank_of(color, 7);
    let originals = [(Role::Knight, 2), (Role::Bishop, 2), (Role::Rook, 2), (Role::Queen, 1)];
    let promoted: usize = originals.into_iter().map(|(role, had)| count(role).saturating_sub(had)).sum();
    match (count(Role::King), (position.by_piece(color, Role::Pawn) & back_ranks).first()) {
        (0, _) => Err(SetupError::NoKing(color)),
        (2.., _) => Err(SetupError::ExtraKing(color)),
        (_, Some(square)) => Err(SetupError::PawnOnBackRank(square)),
        _ if count(Role::Pawn) + promoted > 8 => Err(SetupError::TooManyPieces(color)),
        _ => Ok(()),
    }
}

impl Position {
    /// This position with one square emptied, as when giving odds.
    ///
    /// # Errors
    /// If what is left is no legal position.
    pub fn without(&self, square: Square) -> Result<Position, SetupError> {
        let mut setup = Setup::from(self);
        setup.board[square.index()] = None;
        setup.validate()
    }
}
