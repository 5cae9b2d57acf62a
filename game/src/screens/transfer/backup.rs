//! For a browser that will not promise to keep the save: a backup, and how to make the save last.

use assets::messages::Message;
use assets::{message, tr};

use crate::context::Context;
use crate::parts::{chrome, save_buttons};
use crate::screen::Screen;
use crate::ui::{Text, Ui, theme};

const ADVICE: [[Message; 2]; 3] = [
    [message!("backup-why-title"), message!("backup-why")],
    [message!("backup-copy-title"), message!("backup-copy")],
    [message!("backup-iphone-title"), message!("backup-iphone")],
];

pub struct Backup;

impl Screen for Backup {
    fn name(&self) -> &'static str {
        "backup"
    }

    fn show(&mut self, ui: &mut Ui, cx: &Context) {
        let mut page = chrome::page(ui, 560.0).limited(f32::MAX, 600.0);
        chrome::title_bar(ui, cx, page.cut_top(chrome::HEADER), tr!("backup-title"), "");
        if ui.button(page.cut_bottom(theme::BUTTON), save_buttons::export_button().primary()) {
            save_buttons::export(ui, cx);
        }
        page.cut_bottom(theme::GAP);
        ui.scroll("advice", page, |ui, column| {
            for [title, text] in ADVICE {
                ui.text(column.cut_top(32.0), title.text(), Text::BODY.bold().color(theme::GOLD));
                ui.flow(column, text.text(), Text::BODY);
            }
        });
    }
}
