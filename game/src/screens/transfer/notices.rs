//! News about the save, over any screen.

use assets::tr;
use model::activities::transfer::Command;
use model::save::Notice;

use crate::context::Context;
use crate::parts::{save_buttons, words};
use crate::scene::Rect;
use crate::ui::{Button, Dialog, Text, Ui, icon, theme};

/// Shows the oldest news until it is dismissed.
pub fn save_notices(ui: &mut Ui, cx: &Context) {
    // Nothing can be played while another window has the save, since none of it would be kept.
    if cx.saves.trouble() == Some(&Notice::SecondWindow) {
        let can_seize = cx.saves.can_seize();
        let text = match can_seize {
            true => (tr!("save-second-tab-title"), tr!("save-second-tab")),
            false => words::save_notice(&Notice::SecondWindow),
        };
        if raise(ui, text, [Button::new("take-over", tr!("save-play-here")).primary().shown(can_seize)])
            == [true]
        {
            cx.send(Command::Seize);
        }
    } else if let Some(notice) = cx.notices.first() {
        let export = save_buttons::export_button().shown(matches!(notice, Notice::CannotSave(_)));
        match raise(
            ui,
            words::save_notice(notice),
            [export, Button::new("dismiss", tr!("play-on")).primary().back()],
        ) {
            [true, _] => save_buttons::export(ui, cx),
            [_, true] => cx.send(Command::DismissNotice),
            _ => {}
        }
    }
}

fn raise<const N: usize>(ui: &mut Ui, (title, text): (String, String), buttons: [Button; N]) -> [bool; N] {
    let body = |ui: &mut Ui, column: &mut Rect| {
        ui.row(column, 32.0, |ui, row| {
            ui.icon(row.cut_left(30.0).at(0.4, 0.5), 24.0, icon::WARNING, theme::GOLD);
            ui.wrapped(*row, &title, Text::HEADING);
        });
        column.cut_top(theme::GAP);
        ui.flow(column, &text, Text::BODY.quiet());
    };
    let mut pressed = [false; N];
    ui.sheet(Dialog::bare("notice", 400.0), body, |ui, column| {
        pressed = ui.buttons(column, theme::BUTTON, buttons.clone())
    });
    pressed
}
