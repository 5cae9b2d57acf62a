//! What the player sees when they ask for something whose pack has yet to come.

use assets::packs::Pack;
use assets::tr;
use model::PackState;

use super::App;
use crate::effect::Effect;
use crate::scene::Rect;
use crate::ui::{Button, Dialog, Text, Ui, icon, theme};

impl App {
    /// Goes on with the request by itself as soon as the pack is there.
    pub(super) fn wait_for_pack(&mut self) {
        let Some((pack, request)) = self.awaited.take() else { return };
        let state = self.world.pack(pack);
        if state == PackState::Ready {
            return self.requests.get_mut().push(request);
        }
        let [cancels, retries] = show(&mut self.ui, pack, state == PackState::Failed);
        if retries {
            self.world.set_pack(pack, PackState::Loading);
            self.ui.request(Effect::FetchPack(pack));
        }
        self.awaited = (!cancels).then_some((pack, request));
    }
}

fn show(ui: &mut Ui, pack: Pack, has_failed: bool) -> [bool; 2] {
    let (title, text) = match (pack, has_failed) {
        (Pack::Network | Pack::Human, false) => (tr!("platform-engine-coming"), tr!("platform-pack-once")),
        (Pack::Network | Pack::Human, true) => (tr!("platform-engine-failed"), tr!("platform-pack-failed")),
        (Pack::Puzzles, false) => (tr!("platform-puzzles-coming"), tr!("platform-pack-once")),
        (Pack::Puzzles, true) => (tr!("platform-puzzles-failed"), tr!("platform-pack-failed")),
        (_, false) => (tr!("platform-lessons-coming"), tr!("platform-pack-once")),
        (_, true) => (tr!("platform-lessons-failed"), tr!("platform-pack-failed")),
    };
    let body = |ui: &mut Ui, column: &mut Rect| {
        let emblem = column.cut_top(64.0).limited(48.0, 48.0);
        if has_failed {
            ui.emblem(emblem, icon::WARNING, theme::GOLD)
        } else {
            ui.spinner(emblem.centre(), 16.0)
        }
        ui.flow(column, &title, Text::HEADING.centred());
        ui.flow(column, &text, Text::BODY.quiet().centred());
    };
    let mut pressed = [false; 2];
    ui.sheet(Dialog::bare("pack", 340.0), body, |ui, column| {
        let retry = Button::new("retry", tr!("try-again")).primary().shown(has_failed);
        pressed = ui.buttons(column, theme::BUTTON, [Button::new("cancel", tr!("not-now")).back(), retry]);
    });
    pressed
}
