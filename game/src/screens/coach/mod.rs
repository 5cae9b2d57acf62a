//! The coach screens.

use crate::app::Context;
use crate::jobs::Worker;

pub const WORKERS: &[Worker] = &[];
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub const POSES: &[crate::app::gallery::Pose] = &[];

/// Opens it from home, resuming whatever was in progress.
pub fn open(_cx: &mut Context) {}

/// A few words for its tile on the home screen.
pub fn status(_cx: &Context) -> String {
    String::new()
}

pub fn open_puzzles(_cx: &mut Context) {}

pub fn puzzle_status(_cx: &Context) -> String {
    String::new()
}

pub fn drills_due(_cx: &Context) -> u32 {
    0
}

/// Opens the review of a recorded game, over the current screen.
pub fn open_review(_cx: &mut Context, _ticket: crate::profile::Ticket) {}

/// The lessons for a new player. Finishing or skipping them calls `welcome::first_match`.
pub fn open_first_lessons(cx: &mut Context) {
    super::welcome::first_match(cx);
}

/// Opens a PGN that was dropped, pasted, picked or named on the command line.
pub fn open_games(_ui: &mut crate::ui::Ui, _cx: &mut Context, _delivery: crate::app::Delivery) {}
