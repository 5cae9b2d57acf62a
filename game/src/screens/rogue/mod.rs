//! Rogue Pawn: its lobby, the courtyard, and the boards.

mod boons;
mod courtyard;
mod dealer;
mod field;
mod hud;
mod intro;
mod menu;
mod play;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod poses;
mod result;
mod rules;
mod scenery;
mod session;
#[cfg(test)]
mod tests;

use crate::app::Context;
pub use dealer::WORKERS;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub use poses::POSES;
use session::Session;

const NAME: &str = "rogue";

/// Opens it from home, resuming whatever was in progress.
pub fn open(cx: &mut Context) {
    match Session::resume(cx) {
        Some(session) => cx.jump(play::Crossing::new(session)),
        None => cx.jump(intro::Intro::new(&cx.profile)),
    }
}

/// A few words for its tile on the home screen.
pub fn status(cx: &Context) -> String {
    let records = &cx.profile.rogue;
    match Session::resume(cx) {
        Some(session) => format!("On board {}", session.run.depth()),
        None if records.best_rank > 0 => format!("Tier {} won", records.best_rank),
        None if records.most_boards > 0 => format!("Best: {} of 8", records.most_boards),
        None => "Eight boards".to_owned(),
    }
}
