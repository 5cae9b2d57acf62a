//! Rogue Pawn: a lone pawn crosses hostile boards to be promoted.
//!
//! A [`Run`] is eight [`Board`]s. Playing one is a [`Battle`], which takes a [`Command`] and returns
//! [`Event`]s or a [`Refusal`]. Foes move without randomness, so [`Board::solve`] can prove a board fair.
//!
//! ```
//! use chess_core::rogue::{Offer, Run, Side};
//!
//! let mut run = Run::new(7, 1);
//! let offer = Offer::deal(run.seed(), run.rank(), run.depth(), Side::Left);
//! run.enter(&offer, Side::Left)?;
//! for command in offer.board().solve().expect("dealt boards can be won") {
//!     run.play(command)?;
//! }
//! assert_eq!(run.depth(), 2);
//! # Ok::<(), chess_core::rogue::Refusal>(())
//! ```

mod battle;
mod board;
mod boon;
mod cell;
mod command;
mod deal;
mod greedy;
mod kit;
mod pathfinding;
mod position;
mod recipe;
mod run;
mod solver;
mod terrain;
mod text;

#[cfg(test)]
mod tests;

pub use battle::Battle;
pub use board::Board;
pub use boon::Boon;
pub use cell::Cell;
pub use command::{Command, Event, Refusal};
pub use deal::{Offer, Side};
pub use greedy::GreedyOutcome;
pub use kit::Kit;
pub use pathfinding::{Intent, Plan, Tactics};
pub use position::Foe;
pub use run::{Phase, Run};
pub use text::ParseError;
