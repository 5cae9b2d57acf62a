//! The coach's judgement of a game: Win%, labels, accuracy, reasons, key moments and the drills they become.
//!
//! ```
//! use chess_core::notation::san;
//! use chess_core::review::{Label, assess, judge};
//! use chess_core::rules::Game;
//!
//! let mut game = Game::default();
//! for text in ["f3", "e5", "g4"] {
//!     game.play(san::read(game.position(), text).unwrap()).unwrap();
//! }
//! let judgement = judge(game.position_after(2), game.moves()[2], &assess(&game, 2), &assess(&game, 3));
//! assert_eq!(judgement.label, Label::Blunder);
//! assert_eq!(judgement.reason.unwrap().to_string(), "allows mate in 1");
//! ```

mod accuracy;
mod assessment;
mod explain;
mod forecast;
mod judgement;
pub(crate) mod material;
pub(crate) mod motif;
mod reason;
mod report;
mod schedule;
mod search;
#[cfg(test)]
mod tests;

pub use assessment::{Assessment, Eval, ParseAssessmentError};
pub use judgement::{Judgement, Label, judge};
pub use motif::Motif;
pub use reason::{Reason, Weakness};
pub use report::Report;
pub use schedule::{DRILLS_PER_DAY, Schedule};
pub use search::{assess, assess_with};
