//! Positions and moves as text.
//!
//! ```
//! use chess_core::notation::{fen, san, uci};
//!
//! let position = fen::read("4k3/8/8/8/8/8/8/4K2R w K - 0 1").unwrap();
//! let castle = san::read(&position, "0-0").unwrap();
//! assert_eq!(san::write(&position, castle), "O-O");
//! assert_eq!(uci::read(&position, "e1g1"), Ok(castle));
//! assert_eq!(fen::write(&position.after(castle)), "4k3/8/8/8/8/8/8/5RK1 b - - 1 1");
//! ```

pub mod fen;
mod letters;
mod move_error;
pub mod san;
pub mod uci;

pub use fen::FenError;
pub use letters::Letters;
pub use move_error::MoveError;
