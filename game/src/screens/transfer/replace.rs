//! Shows what an import would replace, before it does.

use assets::messages::number;
use assets::tr;
use glam::vec2;
use model::Event;
use model::activities::transfer::{self, Command, Stage};
use model::save::Summary;

use crate::context::Context;
use crate::parts::{chrome, words};
use crate::scene::Rect;
use crate::screen::Screen;
use crate::ui::{Button, Text, Tone, Ui, icon, theme};

pub struct TransferScreen;

impl Screen for TransferScreen {
    fn name(&self) -> &'static str {
        "import-save"
    }

    fn hear(&mut self, ui: &mut Ui, _cx: &Context, event: &Event) {
        if let Event::Transfer(transfer::Event::Imported) = event {
            ui.toast(Tone::Good, tr!("save-imported"));
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &Context) {
        let Some(transfer) = &cx.open.transfer else { return };
        let mut page = chrome::page(ui, 480.0).limited(f32::MAX, 424.0);
        let (header, buttons) = (page.cut_top(chrome::HEADER), page.cut_bottom(theme::BUTTON));
        page.cut_bottom(theme::GAP);
        match &transfer.stage {
            Stage::Failed(error) => {
                ui.holding("failure", page, |ui, column| {
                    ui.empty_state(
                        column,
                        icon::WARNING,
                        &tr!("save-not-imported"),
                        &words::import_error(error),
                    )
                });
                if ui.button(buttons, Button::new("cancel", tr!("back")).primary().back()) {
                    cx.back();
                }
                return;
            }
            Stage::Importing(progress) => {
                ui.text(header, tr!("save-importing"), Text::HEADING);
                ui.progress_bar(buttons.limited(buttons.w, 8.0), *progress, theme::GOLD);
                ui.busy();
                ui.keep_drawing();
            }
            Stage::Asking(_) => {
                chrome::title_bar(ui, cx, header, tr!("save-replace-title"), "");
                let replace = Button::new("confirm", tr!("save-replace")).icon(icon::IMPORT).primary();
                match ui.toolbar(buttons, [Button::new("cancel", tr!("save-keep-mine")), replace]) {
                    [true, _] => cx.back(),
                    [_, true] => cx.send(Command::Replace),
                    _ => {}
                }
            }
        }
        ui.scroll("comparison", page, |ui, column| {
            ui.backed(column, vec2(theme::PAD, theme::GAP), Ui::panel, |ui, column| {
                compare(ui, column, cx.saves.summary(), transfer.arriving)
            });
            column.cut_top(theme::PAD);
            ui.flow(column, tr!("save-old-one-kept"), Text::BODY.quiet());
        });
    }
}

fn compare(ui: &mut Ui, column: &mut Rect, current: Summary, arriving: Summary) {
    let figures = |save: Summary| {
        [save.gems.into(), save.skins as u64, save.pulls, save.crowns.into(), save.games as u64].map(number)
    };
    let names =
        [tr!("save-gems"), tr!("save-skins"), tr!("save-pulls"), tr!("save-crowns"), tr!("save-games")];
    let lines = names
        .into_iter()
        .zip(figures(current))
        .zip(figures(arriving))
        .map(|((name, old), new)| [name, old, new]);
    for line in [[String::new(), tr!("save-now"), tr!("save-after")]].into_iter().chain(lines) {
        let styles = [Text::BODY.quiet(), Text::BODY.right(), Text::BODY.bold().right().color(theme::GOLD)];
        for ((cell, text), style) in column.cut_top(36.0).columns(3, theme::GAP).zip(line).zip(styles) {
            ui.text(cell, text, style);
        }
    }
}
