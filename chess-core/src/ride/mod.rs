//! Knight Ride: one knight, enemies that never move, and a target to reach with points and moves in hand.
//!
//! A [`Level`] is played as a [`Ride`], one [`Hop`] at a time. A [`Course`] is a level with its exact par, and
//! a [`Run`] is a series of them.
//!
//! ```
//! use chess_core::ride::{Course, Level};
//! use chess_core::rules::Square;
//!
//! let level = Level::new("8/8/8/2r5/8/1r6/8/N7", Square::E6)?;
//! assert_eq!(level.score(&[Square::B3, Square::C5, Square::E6])?, 240);
//! assert_eq!(Course::solve(level).par(), 240);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod course;
mod distance;
mod forecast;
mod generator;
mod level;
mod nearest;
mod play;
mod run;
mod solver;

#[cfg(test)]
mod tests;

pub use course::Course;
pub use level::{Level, LevelError};
pub use play::{Hop, Refusal, Ride, RouteError, Status};
pub use run::{Run, RunKind, Verdict};
