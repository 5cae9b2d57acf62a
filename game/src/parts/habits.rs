//! A character's style and weak spot.

use assets::cast;
use chess_core::bot::Habit;

use crate::scene::Rect;
use crate::ui::{Text, Ui, icon, theme};

/// Two rows off the top of `column`.
pub fn show(ui: &mut Ui, column: &mut Rect, [style, weakness]: [Habit; 2]) {
    for (figure, color, habit) in [(icon::SWORDS, theme::GOLD, style), (icon::TARGET, theme::GOOD, weakness)]
    {
        ui.row(column, 24.0, |ui, row| {
            ui.icon(row.cut_left(26.0).at(0.35, 0.5), 16.0, figure, color);
            ui.wrapped(*row, cast::habit(habit), Text::CAPTION);
        });
    }
    column.cut_top(12.0);
}
