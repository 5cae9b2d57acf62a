//! The rules of chess: positions, legal moves, and every way that a game ends.
//!
//! ```
//! use chess_core::rules::{Game, Square};
//!
//! let mut game = Game::default();
//! let push = game.position().find_move(Square::E2, Square::E4, None).unwrap();
//! game.play(push).unwrap();
//! assert_eq!(game.position().legal_moves().len(), 20);
//! ```

pub mod attacks;
mod bitboard;
mod castling;
mod checks;
mod editor;
mod game;
mod material;
mod move_list;
mod movegen;
mod moves;
mod outcome;
mod perft;
mod piece;
mod play;
mod position;
mod setup;
mod square;
mod zobrist;

pub use bitboard::{Bitboard, Squares};
pub use castling::Wing;
pub use game::{Game, PlayError};
pub use move_list::MoveList;
pub use moves::{Move, MoveKind};
pub use outcome::{Outcome, Reason};
pub use piece::{Color, Piece, Role};
pub use position::Position;
pub use setup::{Setup, SetupError};
pub use square::{ParseSquareError, Square};

pub(crate) use checks::Checks;
