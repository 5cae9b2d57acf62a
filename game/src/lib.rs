//! Gachamate: a chess game that pays for playing and for learning, in piece skins.
//!
//! The game is the `gachamate` program. This library adds only [`Driver`], which plays it without a window.

mod app;
mod board;
mod context;
mod driver;
mod effect;
mod input;
mod parts;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod poses;
mod route;
mod scene;
mod screen;
mod screens;
mod shell;
mod ui;

pub use app::{Probe, ProbedWidget};
pub use driver::Driver;
pub use input::Key;
pub use shell::run;
