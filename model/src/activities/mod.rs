//! The things that a player does. Each takes its own commands, and gives its own events or a refusal.

pub mod analysis;
pub mod collecting;
pub mod import;
mod kind;
pub mod play;
pub mod practice;
pub mod review;
pub mod ride;
pub mod rogue;
pub mod transfer;
pub mod welcome;

pub use kind::Kind;

use crate::Shared;

/// What to look for; which piece; and the move with its reason.
pub const HINT_STEPS: usize = 3;

/// What an activity does besides taking commands.
pub(crate) trait Activity {
    /// Takes the replies to its jobs, and starts the next. It may be called many times a frame.
    fn work(&mut self, _shared: &mut Shared) {}

    /// Called once a frame while it is in view.
    fn advance(&mut self, _shared: &mut Shared, _seconds: f32) {}

    fn close(&mut self, _shared: &mut Shared) {}
}
