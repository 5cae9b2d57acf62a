//! How the coach works, in place of the charts until there is something to plot.

use crate::scene::Rect;
use crate::ui::{Text, Ui, icon, theme};

pub fn show(ui: &mut Ui, rect: Rect) {
    let steps = [
        (icon::SWORDS, theme::GOLD, "1. Play a match", "Win or lose, the coach watches each move"),
        (icon::SEARCH, theme::GEM, "2. Review it", "See the moments that decided the game"),
        (icon::TARGET, theme::DANGER, "3. Drill your mistakes", "They come back until you get them right"),
        (icon::CHART, theme::GOOD, "4. Watch yourself improve", "Your rating and accuracy will show here"),
    ];
    let mut inside = rect.inset_xy(theme::PAD, 12.0);
    ui.text(inside.cut_top(32.0), "How the coach helps", Text::HEADING);
    let is_roomy = inside.h > 320.0;
    let (size, upper, lower) =
        if is_roomy { (64.0, Text::HEADING, Text::BODY) } else { (36.0, Text::BODY.bold(), Text::CAPTION) };
    for (mut row, (figure, color, title, detail)) in inside.rows(steps.len(), 0.0).zip(steps) {
        ui.emblem(row.cut_left(size).limited(size, size), figure, color);
        row.cut_left(size / 3.0);
        ui.two_lines(row, (title, upper), (detail, lower.quiet()));
    }
}
