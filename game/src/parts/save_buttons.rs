//! The buttons that take a save out of the game and bring one in.

use assets::tr;
use model::activities::transfer::Command;
use model::save::Saves;

use crate::context::Context;
use crate::effect::Effect;
use crate::scene::Rect;
use crate::ui::{Button, Ui, icon};

pub fn export_button() -> Button {
    Button::new("export", tr!("export")).icon(icon::EXPORT)
}

pub fn export(ui: &mut Ui, cx: &Context) {
    ui.request(Effect::OfferFile { name: Saves::EXPORT_NAME.to_owned(), bytes: cx.saves.export() });
    cx.send(Command::PutOffBackup);
}

/// For the guided start, so that a player with a save need not go through it.
pub fn import(ui: &mut Ui, place: Rect) {
    if ui.button(place, Button::new("import", tr!("save-import")).icon(icon::IMPORT).quiet()) {
        ui.request(Effect::PickFile);
    }
}
