//! Shows what an import would replace, before it does.

use crate::app::{Context, Delivery, Screen};
use crate::save::{Import, ImportError, Summary};
use crate::scene::Rect;
use crate::screens::{chrome, welcome};
use crate::ui::{Button, Text, Tone, Ui, grouped, icon, theme};

pub struct Transfer {
    summary: Summary,
    stage: Stage,
}

enum Stage {
    Asking(Box<Import>),
    Importing,
    Failed(ImportError),
}

impl Transfer {
    pub fn new(import: Import) -> Transfer {
        Transfer { summary: import.summary(), stage: Stage::Asking(Box::new(import)) }
    }

    fn compare(&self, ui: &mut Ui, column: &mut Rect, current: Summary) {
        let figures = |save: Summary| {
            [save.gems.into(), save.skins as u64, save.pulls, save.crowns.into(), save.games as u64]
                .map(grouped)
        };
        let (old, new) = (figures(current), figures(self.summary));
        let panel = column.cut_top(6.0 * 36.0 + theme::PAD);
        ui.panel(panel);
        let lines = ["Gems", "Skins", "Pulls", "Crowns", "Games"].into_iter().zip(&old).zip(&new);
        let lines = [["", "Now", "After"]]
            .into_iter()
            .chain(lines.map(|((name, old), new)| [name, old.as_str(), new.as_str()]));
        for (row, line) in panel.inset_xy(theme::PAD, theme::GAP).rows(6, 0.0).zip(lines) {
            let styles =
                [Text::BODY.quiet(), Text::BODY.right(), Text::BODY.bold().right().color(theme::GOLD)];
            for ((cell, text), style) in row.columns(3, theme::GAP).zip(line).zip(styles) {
                ui.text(cell, text, style);
            }
        }
    }

    fn ask(&mut self, ui: &mut Ui, cx: &mut Context, mut buttons: Rect) {
        let half = (buttons.w - theme::GAP) / 2.0;
        if ui.button(buttons.cut_left(half), Button::new("cancel", "Keep mine")) {
            cx.back();
        }
        if ui.button(buttons.cut_right(half), Button::new("confirm", "Replace").icon(icon::IMPORT).primary())
            && let Stage::Asking(import) = std::mem::replace(&mut self.stage, Stage::Importing)
            && let Err(error) = cx.saves.begin_import(*import)
        {
            self.stage = Stage::Failed(error);
        }
    }

    fn import(&mut self, ui: &mut Ui, cx: &mut Context, bar: Rect) {
        ui.busy();
        ui.keep_drawing();
        match cx.saves.continue_import(&mut cx.profile) {
            Ok(progress) if progress < 1.0 => ui.progress_bar(bar.limited(bar.w, 8.0), progress, theme::GOLD),
            Ok(_) => {
                ui.toast(Tone::Good, "Save imported.");
                welcome::start_over(cx);
            }
            Err(error) => self.stage = Stage::Failed(error),
        }
    }
}

impl Screen for Transfer {
    fn name(&self) -> &'static str {
        "import-save"
    }

    /// A new file takes the place of the last.
    fn is_activity(&self) -> bool {
        true
    }

    fn receive(&mut self, _ui: &mut Ui, _cx: &mut Context, delivery: Delivery) -> Option<Delivery> {
        (!matches!(self.stage, Stage::Importing)).then_some(delivery)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut page = chrome::page(ui, 480.0).limited(f32::MAX, 424.0);
        let (header, buttons) = (page.cut_top(chrome::HEADER), page.cut_bottom(theme::BUTTON));
        page.cut_bottom(theme::GAP);
        if let Stage::Failed(error) = &self.stage {
            ui.empty_state(page, icon::WARNING, "Not imported", &error.to_string());
            if ui.button(buttons, Button::new("cancel", "Back").primary().back()) {
                cx.back();
            }
            return;
        }
        let current = cx.saves.summary();
        ui.scroll("comparison", page, |ui, column| {
            self.compare(ui, column, current);
            column.cut_top(theme::PAD);
            ui.flow(
                column,
                "The save that you have now is kept in Settings, under Earlier saves.",
                Text::BODY.quiet(),
            );
        });
        if matches!(self.stage, Stage::Importing) {
            ui.text(header, "Importing…", Text::HEADING);
            self.import(ui, cx, buttons);
        } else if chrome::title_bar(ui, header, "Replace your save?") {
            cx.back();
        } else {
            self.ask(ui, cx, buttons);
        }
    }
}
