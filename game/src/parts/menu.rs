//! A dialog of choices.

use crate::scene::Rect;
use crate::ui::{Button, Dialog, Text, Ui, theme};

/// `Some` when it closes, with the choice if one was made.
pub fn menu<T: Copy>(
    ui: &mut Ui,
    title: String,
    gloss: &str,
    mut choices: Vec<(T, Button)>,
) -> Option<Option<T>> {
    choices.retain(|(_, button)| button.is_shown());
    let columns = if ui.is_short() && !ui.is_portrait() { 2 } else { 1 };
    let (rows, mut chosen) = (choices.len().div_ceil(columns), None);
    let body = |ui: &mut Ui, column: &mut Rect| {
        ui.flow(column, gloss, Text::CAPTION.quiet());
        column.cut_top(12.0);
        let place = column.cut_top(rows as f32 * (theme::BUTTON + theme::GAP) - theme::GAP);
        for (slot, (choice, button)) in place.grid(columns, rows, theme::GAP).zip(&choices) {
            chosen = chosen.or(ui.button(slot, button.clone()).then_some(*choice));
        }
    };
    let is_closed = ui.sheet(Dialog::titled(title, 340.0 * columns as f32), body, |_, _| {});
    (is_closed || chosen.is_some()).then_some(chosen)
}
