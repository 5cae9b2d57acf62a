//! What the player is asked and told about their save.

use super::chrome;
use crate::app::{Context, Screen};
use crate::save::{Import, Notice, Summary};
use crate::scene::Rect;
use crate::ui::{Button, Text, Tone, Ui, grouped, icon, theme};

pub fn open(ui: &mut Ui, cx: &mut Context, bytes: &[u8]) {
    match Import::read(bytes) {
        Ok(import) => cx.jump(Transfer::new(import)),
        Err(error) => ui.toast(Tone::Warning, error.to_string()),
    }
}

/// Shows what an import would replace, before it does.
pub struct Transfer {
    summary: Summary,
    import: Option<Import>,
}

impl Transfer {
    pub fn new(import: Import) -> Transfer {
        Transfer { summary: import.summary(), import: Some(import) }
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
}

impl Screen for Transfer {
    fn name(&self) -> &'static str {
        "import-save"
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut page = chrome::page(ui, 480.0).limited(f32::MAX, 424.0);
        let mut cancelled = chrome::title_bar(ui, page.cut_top(chrome::HEADER), "Replace your save?");
        let mut buttons = page.cut_bottom(theme::BUTTON);
        page.cut_bottom(theme::GAP);
        let current = cx.saves.summary();
        ui.scroll("comparison", page, |ui, column| {
            self.compare(ui, column, current);
            column.cut_top(theme::PAD);
            ui.flow(
                column,
                "The save that you have now is kept, and Settings can bring it back.",
                Text::BODY.quiet(),
            );
        });

        let half = (buttons.w - theme::GAP) / 2.0;
        cancelled |= ui.button(buttons.cut_left(half), Button::new("cancel", "Keep mine"));
        if ui.button(buttons.cut_right(half), Button::new("confirm", "Replace").icon(icon::IMPORT).primary())
            && let Some(import) = self.import.take()
        {
            match cx.saves.import(import) {
                Ok(profile) => {
                    cx.profile = profile;
                    ui.toast(Tone::Good, "Save imported.");
                }
                Err(error) => ui.toast(Tone::Warning, error.to_string()),
            }
            cx.home();
        } else if cancelled {
            cx.back();
        }
    }
}

/// Over any screen: the oldest news about the save, until it is dismissed.
pub fn save_notices(ui: &mut Ui, cx: &mut Context) {
    if cx.notices.contains(&Notice::SavingAgain) {
        cx.notices.retain(|notice| !matches!(notice, Notice::SavingAgain | Notice::CannotSave(_)));
        ui.toast(Tone::Good, Notice::SavingAgain.to_string());
    }
    let Some(notice) = cx.notices.first() else { return };
    let (text, width) = (notice.to_string(), ui.dialog_width(400.0));
    let mut body =
        ui.modal("notice", width, 40.0 + Text::BODY.height(&text, width) + theme::PAD + theme::BUTTON);
    ui.labelled_icon(body.cut_top(32.0), 0.0, (icon::WARNING, theme::GOLD), notice.title(), Text::HEADING);
    ui.paragraph(body.shifted(0.0, theme::GAP), &text, Text::BODY.quiet());
    if ui.button(body.cut_bottom(theme::BUTTON), Button::new("dismiss", "Play on").primary().back()) {
        cx.notices.remove(0);
    }
}
