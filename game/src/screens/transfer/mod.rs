//! What the player is asked and told about their save.

mod backup;
mod earlier;
mod notices;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod poses;
mod replace;

use chess_core::pgn::Reader;

use crate::app::{Context, Delivery};
use crate::effect::Effect;
use crate::save::{Import, Saves};
use crate::scene::Rect;
use crate::ui::{Button, Tone, Ui, icon};
pub use backup::{Backup, is_at_risk, offer_backup};
pub use earlier::EarlierSaves;
pub use notices::save_notices;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub use poses::POSES;
use replace::Transfer;

pub fn is_save(delivery: &Delivery) -> bool {
    delivery.name.as_ref().is_some_and(|name| name.ends_with(".gachamate"))
        || Import::recognises(&delivery.bytes)
}

pub fn open(ui: &mut Ui, cx: &mut Context, bytes: &[u8]) {
    match Import::read(bytes) {
        Ok(import) => cx.open(Transfer::new(import)),
        Err(error) => ui.toast(Tone::Warning, error.to_string()),
    }
}

/// For a screen that asks for a save: any file is taken for one, unless it plainly holds games.
pub fn receive_save(ui: &mut Ui, cx: &mut Context, delivery: Delivery) -> Option<Delivery> {
    let holds_games =
        || Reader::new(&delivery.bytes).is_ok_and(|games| games.take(3).any(|game| game.is_ok()));
    if delivery.name.is_none() || is_save(&delivery) || holds_games() {
        return Some(delivery);
    }
    open(ui, cx, &delivery.bytes);
    None
}

pub fn export_button(ui: &mut Ui, cx: &mut Context, place: Rect, is_primary: bool) {
    let button = Button::new("export", "Export").icon(icon::EXPORT);
    if ui.button(place, if is_primary { button.primary() } else { button }) {
        ui.request(Effect::OfferFile { name: Saves::EXPORT_NAME.to_owned(), bytes: cx.saves.export() });
        backup::put_off(cx);
    }
}

/// For the guided start, so that a player with a save need not go through it.
pub fn import_button(ui: &mut Ui, place: Rect) {
    if ui.button(place, Button::new("import", "Import a save").icon(icon::IMPORT).quiet()) {
        ui.request(Effect::PickFile);
    }
}
