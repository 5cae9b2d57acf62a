//! Portable Game Notation, as programs write it and as people type it.
//!
//! ```
//! use chess_core::pgn::{GameResult, Reader};
//!
//! let mut games = Reader::new("My best win\n\n1. ♘f3 d5 2. g3 {calm} (2. d4) c5 1–0".as_bytes()).unwrap();
//! let game = games.next().unwrap().unwrap();
//! assert_eq!((game.plies(), game.result()), (4, GameResult::WhiteWins));
//! ```
//!
//! The reader keeps a game's tags, main line, variations and notes. It accepts what [`crate::text`] decodes, any line
//! ending, games without tags, numbers, spaces or a result, text between games, times and scores between
//! moves, FEN and EPD lines, and every spelling of a move that [`crate::notation::san`] does. Where the meaning
//! is in doubt, it gives an error for that game and goes on to the next.

mod board;
mod comment;
mod draft;
mod ending;
mod error;
mod file;
mod game;
mod grow;
mod lexer;
mod lone_position;
mod measure;
mod movetext;
mod position_line;
mod prose;
mod reader;
mod reading;
mod remark;
mod scan;
mod start;
mod tag;
#[cfg(test)]
mod tests;
mod word;
mod writer;

pub use error::{Excerpt, Fault, GameError, MAX_NESTING, MAX_PLIES, Problem};
pub use file::{FileError, MAX_FILE_BYTES};
pub use game::{GameResult, PgnGame};
pub use lone_position::lone_position;
pub use reader::Reader;
pub use writer::{write, write_tree};
