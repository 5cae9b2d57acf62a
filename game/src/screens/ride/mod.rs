//! The ride screens.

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

/// The guided level of a first launch. Finishing or skipping it calls `welcome::after_ride`.
pub fn open_guided(cx: &mut Context) {
    super::welcome::after_ride(cx);
}
