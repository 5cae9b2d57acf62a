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

use chess_core::pgn;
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
pub fn start_from_fen(ui: &mut Ui, cx: &mut Context, position: &Position) {
    let Some(position) = playable(ui, position) else { return };
    if Session::worth_keeping(cx).is_some() {
        return ladder::open_from(cx, position);
    }
    let terms =
        Terms { side: Some(position.turn()), start: Start::From(position), ..Terms::next(&cx.profile) };
    Match::start(cx, &terms);
}

/// The position, or a message that says why no game can start from it.
fn playable(ui: &mut Ui, position: &Position) -> Option<Position> {
    if Game::new(position.clone()).outcome().is_some() {
        ui.toast(Tone::Warning, "That position cannot be played: the game is already over.");
        return None;
    }
    Some(position.clone())
}

/// Opens a paste or a file as whatever it is: a save, a position or games.
pub fn open_delivery(ui: &mut Ui, cx: &mut Context, delivery: Delivery) {
    if transfer::is_save(&delivery) {
        return transfer::open(ui, cx, &delivery.bytes);
    }
    match pgn::lone_position(&delivery.bytes) {
        Some(Ok(game)) if game.plies() == 0 => {
            playable(ui, game.game().start()).into_iter().for_each(|start| ladder::open_from(cx, start))
        }
        Some(Err(cause)) => ui.toast(Tone::Warning, format!("That position cannot be played: {cause}.")),
        _ => coach::open_games(ui, cx, delivery),
    }
}
