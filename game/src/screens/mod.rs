//! Every screen. None imports another: they share `parts`, and reach each other by `Route`.

pub mod analysis;
pub mod collection;
pub mod history;
pub mod home;
pub mod import;
pub mod journey;
pub mod ladder;
pub mod play;
pub mod practice;
pub mod progress;
pub mod review;
pub mod ride;
pub mod rogue;
pub mod settings;
pub mod summon;
pub mod train;
pub mod transfer;
pub mod welcome;
