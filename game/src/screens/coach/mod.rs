//! The coach: review, drills, puzzles, progress, past and imported games, and lessons.

mod chart;
mod date;
mod desk;
mod drill;
mod easel;
mod history;
mod import;
mod learning;
mod lessons;
mod method;
mod narrator;
mod note;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod poses;
mod progress;
mod puzzle;
mod review;
mod reward;
mod row;
mod study;
mod weakness;
mod wording;

use crate::app::Context;
use crate::jobs::Worker;
use crate::ui::counted;
pub use import::open_games;
pub use learning::learn_from;
pub use lessons::open_first_lessons;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub use poses::POSES;
pub use review::open_review;
pub use study::Assess;

pub const WORKERS: &[Worker] = &[Worker::of::<Assess>()];

pub fn open(cx: &mut Context) {
    learning::catch_up(cx);
    cx.open(progress::Progress::default());
}

/// A few words for its tile on the home screen.
pub fn status(cx: &Context) -> String {
    match (drills_due(cx), cx.profile.training.games().last()) {
        (0, Some(game)) => format!("Accuracy {}%", game.accuracy),
        (0, None) => "Review and learn".to_owned(),
        (due, _) => format!("{} due", counted(due, "drill")),
    }
}

pub fn open_puzzles(cx: &mut Context) {
    puzzle::open(cx, None);
}

pub fn puzzle_status(cx: &Context) -> String {
    cx.profile
        .training
        .puzzle_rating
        .points
        .last()
        .map_or("Find the move".to_owned(), |points| format!("Rating {points}"))
}

pub fn drills_due(cx: &Context) -> u32 {
    cx.profile.training.due_drills(cx.today()).len() as u32
}
