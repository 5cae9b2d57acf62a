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
use chess_core::rules::{Game, Position};

use crate::app::{Context, Delivery, Screen};
use crate::jobs::Worker;
use crate::ui::{Tone, Ui};
use play::{Match, Session, Start, Terms};
pub use transfer::save_notices;
pub use welcome::open_first;

/// Every kind of job that a screen starts.
pub const WORKERS: &[&[Worker]] = &[play::WORKERS, ride::WORKERS, rogue::WORKERS, coach::WORKERS];

#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub const POSES: &[&[crate::app::gallery::Pose]] =
    &[poses::POSES, transfer::POSES, sheets::POSES, ride::POSES, rogue::POSES, coach::POSES];

pub fn home() -> Box<dyn Screen> {
    Box::<home::Home>::default()
}

/// Starts a match from a position, against the next bot. A match in progress is not given up without asking.
pub fn start_from_fen(ui: &mut Ui, cx: &mut Context, text: &str) {
    let Some(position) = playable(ui, text) else { return };
    if Session::worth_keeping(cx).is_some() {
        return ladder::open_from(cx, position);
    }
    let terms =
        Terms { side: Some(position.turn()), start: Start::From(position), ..Terms::next(&cx.profile) };
    Match::start(cx, &terms);
}

/// The position in a FEN, or a message that says why no game can start from it.
fn playable(ui: &mut Ui, text: &str) -> Option<Position> {
    let cause = match fen::read(text) {
        Ok(position) if Game::new(position.clone()).outcome().is_none() => return Some(position),
        Ok(_) => "the game is already over".to_owned(),
        Err(error) => error.to_string(),
    };
    ui.toast(Tone::Warning, format!("That position cannot be played: {cause}."));
    None
}

/// Opens a paste or a file as whatever it is: a save, a position or games.
pub fn open_delivery(ui: &mut Ui, cx: &mut Context, delivery: Delivery) {
    let line = str::from_utf8(&delivery.bytes[..delivery.bytes.len().min(256)])
        .unwrap_or_default()
        .trim_start_matches('\u{feff}')
        .trim();
    let looks_like_fen = !line.contains(['\n', '['])
        && line.split(' ').next().is_some_and(|placement| placement.matches('/').count() >= 4);
    if transfer::is_save(&delivery) {
        transfer::open(ui, cx, &delivery.bytes);
    } else if looks_like_fen {
        if let Some(position) = playable(ui, line) {
            ladder::open_from(cx, position);
        }
    } else {
        coach::open_games(ui, cx, delivery);
    }
}
