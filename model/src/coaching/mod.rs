//! What the coach makes of the player's games.

pub(crate) mod amend;
pub mod learning;
mod renewal;
mod study;
pub mod weakness;

pub(crate) use renewal::Renewal;
pub use study::Study;
