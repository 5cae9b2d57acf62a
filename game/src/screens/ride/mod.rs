//! Knight Ride: its lobby, a run's levels, and the guided level of a first launch.

mod daily;
mod dealer;
mod finish;
mod guided;
mod hud;
mod intro;
mod play;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod poses;
mod replay;
mod retire;
mod rules;
mod session;
mod summary;
#[cfg(test)]
mod tests;
mod track;

use crate::app::Context;
use crate::ui::grouped;
pub use dealer::WORKERS;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub use poses::POSES;
use session::{Session, Slot};

const NAME: &str = "ride";

/// Opens it from home, resuming whatever was in progress.
pub fn open(cx: &mut Context) {
    match unfinished(cx) {
        Some(session) => cx.jump(play::Riding::new(session)),
        None => cx.jump(intro::Intro::new(cx)),
    }
}

/// A few words for its tile on the home screen.
pub fn status(cx: &Context) -> String {
    let records = &cx.profile.ride;
    match unfinished(cx) {
        Some(session) => format!("On level {}", session.level_count()),
        None if cx.profile.earnings.golden_levels > 0 => "Double gems".to_owned(),
        None if records.runs == 0 => "Chain captures".to_owned(),
        None if records.daily_of(cx.today()).is_none() => "New Daily Ride".to_owned(),
        None => format!("Best {}", grouped(records.best_gauntlet.max(records.best_classic))),
    }
}

/// The guided level of a first launch. Finishing or skipping it calls `welcome::after_ride`.
pub fn open_guided(cx: &mut Context) {
    cx.jump(guided::Guided::new());
}

fn unfinished(cx: &Context) -> Option<Session> {
    let daily = Session::resume(cx, Slot::Daily).filter(|daily| !daily.is_of_another_day(cx));
    daily.or_else(|| Session::resume(cx, Slot::Run))
}
