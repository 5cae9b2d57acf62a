//! Tactical puzzles: their text form, their themes, solving one, and choosing the next.
//!
//! ```
//! use chess_core::puzzle::{Attempt, Puzzle, Theme, Verdict};
//!
//! let puzzle: Puzzle = "600 1b 6k1/5ppp/8/8/8/8/8/R5K1 w - - h8g8 a1a8".parse().unwrap();
//! assert!(puzzle.themes().contains(&Theme::BackRankMate));
//! let mate = puzzle.solution()[0];
//! assert_eq!(Attempt::new(puzzle).play(mate), Verdict::Solved);
//! ```

mod attempt;
mod entry;
mod rating;
#[cfg(test)]
mod tests;
mod theme;

pub use attempt::{Attempt, Verdict};
pub use entry::{ParsePuzzleError, Puzzle};
pub use rating::{Rating, choose};
pub use theme::Theme;
