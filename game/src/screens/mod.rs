//! Every screen, and the parts that several share.

mod arcade;
mod chessboard;
mod chrome;
mod coach;
mod collection;
mod home;
mod ladder;
mod move_list;
mod outfit;
mod payout;
mod play;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod poses;
mod ride;
mod rogue;
mod settings;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod sheets;
mod summon;
mod transfer;
mod welcome;

use chess_core::notation::fen;

use crate::app::{Context, Delivery, Screen};
use crate::jobs::Worker;
use crate::save::Import;
use crate::ui::{Tone, Ui};
pub use transfer::save_notices;
pub use welcome::open_first;

/// Every kind of job that a screen starts.
pub const WORKERS: &[&[Worker]] = &[play::WORKERS, ride::WORKERS, rogue::WORKERS, coach::WORKERS];

#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub const POSES: &[&[crate::app::gallery::Pose]] =
    &[poses::POSES, sheets::POSES, ride::POSES, rogue::POSES, coach::POSES];

pub fn home() -> Box<dyn Screen> {
    Box::<home::Home>::default()
}

/// Offers a match from a position.
pub fn open_fen(ui: &mut Ui, cx: &mut Context, text: &str) {
    match fen::read(text) {
        Ok(position) => ladder::open_from(ui, cx, position),
        Err(error) => ui.toast(Tone::Warning, format!("That position cannot be played: {error}")),
    }
}

/// Opens a paste or a file as whatever it is: a save, a position or games.
pub fn open_delivery(ui: &mut Ui, cx: &mut Context, delivery: Delivery) {
    let line = str::from_utf8(&delivery.bytes[..delivery.bytes.len().min(256)])
        .unwrap_or_default()
        .trim_start_matches('\u{feff}')
        .trim();
    let looks_like_fen = !line.contains(['\n', '['])
        && line.split(' ').next().is_some_and(|placement| placement.matches('/').count() >= 4);
    if Import::recognises(&delivery.bytes) {
        transfer::open(ui, cx, &delivery.bytes);
    } else if looks_like_fen {
        open_fen(ui, cx, line);
    } else {
        coach::open_games(ui, cx, delivery);
    }
}
