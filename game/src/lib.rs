//! Gachamate: a chess game that pays for playing and for learning, in piece skins.
//!
//! The game is the `gachamate` program. This library adds only [`Driver`], which plays it without a window.

mod app;
mod board;
mod driver;
mod effect;
mod input;
mod jobs;
mod profile;
mod record;
mod rewards;
mod save;
mod scene;
mod screens;
mod sculpt;
mod shell;
mod sound;
mod ui;

pub use app::{Probe, ProbedWidget};
pub use driver::{Driver, Feat};
pub use input::Key;
pub use shell::run;
