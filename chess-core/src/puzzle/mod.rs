//! Tactical puzzles: their text form, their themes, and choosing the next.
//!
//! ```
//! use chess_core::puzzle::{Puzzle, Theme};
//!
//! let puzzle: Puzzle = "600 1b 6k1/5ppp/8/8/8/8/8/R5K1 w - - h8g8 a1a8".parse().unwrap();
//! assert!(puzzle.themes().contains(&Theme::BackRankMate));
//! assert_eq!(puzzle.solution()[0].to_string(), "a1a8");
//! ```

mod entry;
mod rating;
#[cfg(test)]
mod tests;
mod theme;

pub use entry::{ParsePuzzleError, Puzzle};
pub use rating::{Rating, choose, nearest};
pub use theme::Theme;
