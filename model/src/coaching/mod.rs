//! What the coach makes of the player's games.

pub(crate) mod amend;
pub mod learning;
mod study;
pub mod weakness;

pub use study::Study;
