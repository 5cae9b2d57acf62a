//! The coach's judgement of a game, as data: labels, praise, reasons, key moments, tasks, hints and drills.
//!
//! ```
//! use chess_core::engine::Engine;
//! use chess_core::notation::san;
//! use chess_core::review::{Label, Reason, Trap, assess, judge};
//! use chess_core::rules::Game;
//!
//! let (mut game, mut engine) = (Game::default(), Engine::default());
//! for text in ["f3", "e5", "g4"] {
//!     game.play(san::read(game.position(), text).unwrap()).unwrap();
//! }
//! let [before, after] = [2, 3].map(|ply| assess(&mut engine, &game, ply));
//! let judgement = judge(&game, 2, &before, &after);
//! assert_eq!(judgement.label, Label::Blunder);
//! assert!(matches!(judgement.reason, Some(Reason::FallsFor(Trap::FoolsMate, _))));
//! ```

mod accuracy;
mod assessment;
mod blow;
mod case;
mod combination;
mod contrast;
mod draws;
mod eval;
mod explain;
mod forecast;
mod geometry;
mod hint;
mod judgement;
mod label;
pub(crate) mod material;
pub(crate) mod mates;
mod moments;
pub(crate) mod motif;
mod purpose;
mod reason;
mod report;
mod schedule;
mod search;
mod tactic;
mod task;
#[cfg(test)]
mod tests;
mod topic;
mod trap;

pub use assessment::{Assessment, ParseAssessmentError};
pub use blow::{Blow, Exposure, Gain, LONGEST_MATE};
pub use draws::Draw;
pub use eval::Eval;
pub use geometry::Placed;
pub use hint::{Hint, Threat};
pub use judgement::{Better, Judgement, Praise, judge};
pub use label::Label;
pub use moments::{Crowd, Moment, Takeaway};
pub use motif::Motif;
pub use purpose::Purpose;
pub use reason::Reason;
pub use report::Report;
pub use schedule::{DRILLS_PER_DAY, Schedule};
pub use search::{assess, assess_for_hint, assess_for_threat, glance};
pub use tactic::Tactic;
pub use task::{Attempt, Task};
pub use topic::{Topic, Weakness};
pub use trap::Trap;
