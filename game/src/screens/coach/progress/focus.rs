//! What to work on: the player's commonest kinds of mistake, and puzzles for the first.

use chess_core::puzzle::Theme;

use crate::app::Context;
use crate::scene::Rect;
use crate::screens::coach::{puzzle, weakness};
use crate::ui::{Button, Text, Ui, icon, theme};

const KINDS_SHOWN: usize = 3;
const BAR_ROW: f32 = 24.0;

pub fn height(cx: &Context) -> f32 {
    match weakness::ranked(&cx.profile.training).len() {
        0 => 100.0,
        kinds => 124.0 + kinds.min(KINDS_SHOWN) as f32 * BAR_ROW,
    }
}

pub fn show(ui: &mut Ui, cx: &mut Context, rect: Rect) {
    ui.panel(rect);
    let mut inside = rect.inset_xy(theme::PAD, 12.0);
    let ranked = weakness::ranked(&cx.profile.training);
    let Some(&(worst, most)) = ranked.first() else {
        ui.text(inside.cut_top(30.0), "What to work on", Text::HEADING);
        ui.paragraph(
            inside,
            "After a game or two, the coach names the mistakes that you make most.",
            Text::BODY.quiet(),
        );
        return;
    };
    let mut head = inside.cut_top(48.0);
    let practises = ui.button(
        head.cut_right(104.0).limited(104.0, 44.0),
        Button::new("practise", "Practise").icon(icon::PUZZLE),
    );
    ui.two_lines(head, ("Work on", Text::CAPTION.bold().quiet()), (worst.name, Text::HEADING));
    ui.paragraph(inside.cut_top(52.0).shifted(0.0, 4.0), worst.advice, Text::BODY.quiet());
    for (kind, count) in ranked.into_iter().take(KINDS_SHOWN) {
        let mut row = inside.cut_top(BAR_ROW);
        ui.text(row.cut_left(128.0), kind.name, Text::CAPTION);
        ui.text(row.cut_right(36.0), &format!("{count}×"), Text::CAPTION.bold().right());
        let color = if kind.weakness == worst.weakness { theme::DANGER } else { theme::QUIET };
        ui.progress_bar(row.limited(row.w, 8.0), count as f32 / most as f32, color);
    }
    if practises {
        puzzle::open(cx, Some(Theme::training(worst.weakness)));
    }
}
