//! The coach: review, drills, puzzles, progress, past and imported games, and lessons.

mod amend;
mod chart;
mod date;
mod desk;
mod drill;
mod easel;
mod history;
mod import;
mod learning;
mod lessons;
#[cfg(test)]
mod many_games;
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
mod side;
mod study;
mod weakness;
mod wording;

use chess_core::puzzle::Theme;

use crate::app::Context;
use crate::jobs::Worker;
use crate::profile::Ticket;
use crate::record::GameRecord;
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
pub fn status(cx: &mut Context) -> String {
    learning::complete_old_figures(cx);
    let latest = cx.profile.training.telling_games().next_back().filter(|game| game.is_form_on(cx.today()));
    match (drills_due(cx), latest) {
        (0, Some(game)) => format!("Accuracy {}%", game.accuracy),
        (0, None) => "Review and learn".to_owned(),
        (due, _) => format!("{} due", counted(due, "drill")),
    }
}

pub fn open_puzzles(cx: &mut Context) {
    puzzle::open(cx, None);
}

pub fn open_fork_puzzles(cx: &mut Context) {
    puzzle::open(cx, Some(Theme::Fork));
}

/// The drills that are due, or else puzzles.
pub fn open_practice(cx: &mut Context) {
    if drills_due(cx) > 0 { drill::open(cx) } else { open_puzzles(cx) }
}

/// The latest match whose review has yet to pay, or else the coach's own screen.
pub fn open_waiting_review(cx: &mut Context) {
    let is_stored = |&ticket: &Ticket| cx.saves.record::<GameRecord>(ticket).is_some();
    let waiting = cx.profile.tickets.unreviewed().rev().find(is_stored);
    match waiting {
        Some(ticket) => open_review(cx, ticket),
        None => open(cx),
    }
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
