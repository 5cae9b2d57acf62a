//! News about the save, over any screen.

use crate::app::Context;
use crate::save::Notice;
use crate::scene::Rect;
use crate::screens::welcome;
use crate::ui::{Button, Text, Tone, Ui, icon, theme};

/// Shows the oldest news until it is dismissed.
pub fn save_notices(ui: &mut Ui, cx: &mut Context) {
    if cx.saves.trouble() == Some(&Notice::SecondWindow) {
        return wait_for_save(ui, cx);
    }
    if cx.notices.contains(&Notice::SavingAgain) {
        cx.notices.retain(|notice| !matches!(notice, Notice::SavingAgain | Notice::CannotSave(_)));
        ui.toast(Tone::Good, Notice::SavingAgain.to_string());
    }
    let Some(notice) = cx.notices.first() else { return };
    let mut buttons = raise(ui, notice.title(), &notice.to_string(), theme::BUTTON);
    if matches!(notice, Notice::CannotSave(_)) {
        super::export_button(ui, cx, buttons.cut_left((buttons.w - theme::GAP) / 2.0), false);
        buttons.cut_left(theme::GAP);
    }
    if ui.button(buttons, Button::new("dismiss", "Play on").primary().back()) {
        cx.notices.remove(0);
    }
}

/// Nothing can be played while another window has the save, since none of it would be kept.
fn wait_for_save(ui: &mut Ui, cx: &mut Context) {
    let notice = Notice::SecondWindow;
    if let Some(profile) = cx.saves.take_over() {
        cx.profile = profile;
        cx.notices.clear();
        welcome::start_over(cx);
    } else if cx.saves.can_seize() {
        let text = "Only one tab can save at a time. Play here to carry on where the other one is.";
        let button = raise(ui, "Open in another tab", text, theme::BUTTON);
        if ui.button(button, Button::new("take-over", "Play here").primary()) {
            cx.saves.seize();
        }
    } else {
        raise(ui, notice.title(), &notice.to_string(), 0.0);
    }
}

/// Returns the room for its buttons.
fn raise(ui: &mut Ui, title: &str, text: &str, buttons: f32) -> Rect {
    let width = ui.dialog_width(400.0);
    let mut body = ui.modal("notice", width, 40.0 + Text::BODY.height(text, width) + theme::PAD + buttons);
    ui.labelled_icon(body.cut_top(32.0), 0.0, (icon::WARNING, theme::GOLD), title, Text::HEADING);
    ui.paragraph(body.shifted(0.0, theme::GAP), text, Text::BODY.quiet());
    body.cut_bottom(buttons)
}
