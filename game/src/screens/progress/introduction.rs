//! How the coach works, in place of the charts until there is something to plot.

use assets::messages::Message;
use assets::{message, tr};

use crate::parts::chrome;
use crate::scene::{Figure, Rect, Rgba};
use crate::ui::{Text, Ui, icon, theme};

const STEPS: [(Figure, Rgba, Message, Message); 4] = [
    (icon::SWORDS, theme::GOLD, message!("progress-step-play"), message!("progress-step-play-detail")),
    (icon::SEARCH, theme::GEM, message!("progress-step-review"), message!("progress-step-review-detail")),
    (icon::TARGET, theme::DANGER, message!("progress-step-drill"), message!("progress-step-drill-detail")),
    (icon::CHART, theme::GOOD, message!("progress-step-improve"), message!("progress-step-improve-detail")),
];

/// It spreads out over `height`, if that is more than it needs.
pub fn show(ui: &mut Ui, column: &mut Rect, height: f32) {
    ui.text(column.cut_top(32.0), tr!("progress-introduction"), Text::HEADING);
    let is_roomy = height > 360.0 && column.w > 480.0;
    let (size, upper, lower) =
        if is_roomy { (64.0, Text::HEADING, Text::BODY) } else { (36.0, Text::BODY.bold(), Text::CAPTION) };
    let least = (height - 32.0) / STEPS.len() as f32;
    for (figure, color, title, detail) in STEPS {
        chrome::emblem_row(
            ui,
            column,
            [size, least],
            (figure, color),
            (&title.text(), upper),
            (&detail.text(), lower.quiet()),
        );
    }
}
