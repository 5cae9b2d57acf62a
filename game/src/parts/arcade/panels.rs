//! The panels beside the board, and the foot of a run's last dialog.

use assets::flourishes::Flourish;
use assets::tr;
use glam::Vec2;
use model::Start;

use crate::context::Context;
use crate::parts::ways;
use crate::route::Route;
use crate::scene::{Figure, Rect, Rgba};
use crate::ui::sparks::Spray;
use crate::ui::{Button, Moment, Text, Ui, icon, theme};

/// A row of figures, each with its name under it and its colour.
pub fn stats(ui: &mut Ui, rect: Rect, figures: &[(String, String, Rgba)]) {
    ui.panel(rect);
    let style = if rect.h > 64.0 { Text::TITLE } else { Text::HEADING }.centred();
    for (index, (slot, (name, value, color))) in rect.columns(figures.len(), 0.0).zip(figures).enumerate() {
        if index > 0 {
            ui.fill(Rect { w: 1.0, ..slot.inset_xy(0.0, 14.0) }, 0.0, theme::HAIRLINE);
        }
        ui.two_lines(
            slot.inset_xy(2.0, 0.0),
            (value, style.color(*color)),
            (name, Text::CAPTION.quiet().centred()),
        );
    }
}

/// What to do now, or what has just happened.
pub struct Tip {
    figure: Figure,
    color: Rgba,
    text: String,
}

impl Tip {
    pub fn new(figure: Figure, color: Rgba, text: String) -> Tip {
        Tip { figure, color, text }
    }

    pub fn show(&self, ui: &mut Ui, mut rect: Rect) {
        ui.tint(rect, self.color.alpha(0.7));
        ui.icon(rect.cut_left(48.0).centre(), 24.0, self.figure, self.color);
        rect.cut_right(12.0);
        let styles = [Text::BODY, Text::CAPTION];
        ui.fitted("tip", rect.inset_xy(0.0, 1.0), &styles, |ui, column, style| {
            ui.flow(column, &self.text, style)
        });
    }
}

/// Gold light, and the flourish that the player wears.
pub fn celebrate(ui: &mut Ui, centre: Vec2, start: Moment) {
    ui.glow(centre, 120.0, theme::GOLD.alpha(0.25));
    throw(ui, ui.celebration, centre, start);
}

pub fn throw(ui: &mut Ui, flourish: &Flourish, centre: Vec2, start: Moment) {
    let (grain, gravity) = crate::board::grain_of(flourish.burst);
    for (colour, (delay, reach, count)) in
        flourish.colours.into_iter().zip([(0.0, 220.0, 34), (0.25, 150.0, 23)])
    {
        let progress = ui.flourish(start.after(delay), 1.5);
        ui.spray(Spray { centre, reach, grain, color: Rgba::hex(colour), count, gravity }, progress);
    }
}

/// The ways on from a finished run: a match, which its momentum makes richer, a pull, or home. Returns true when
/// the player presses `again`.
pub fn onward(ui: &mut Ui, cx: &Context, column: &mut Rect, again: Button) -> bool {
    let label = match cx.profile.earnings.momentum {
        0 => tr!("match-play"),
        percent => tr!("arcade-play-for-more", percent = percent),
    };
    if ui.button(column.cut_top(theme::BUTTON), Button::new("play", label).icon(icon::SWORDS).primary()) {
        cx.start(Start::NextMatch);
    }
    column.cut_top(theme::GAP);
    match ui.buttons(
        column,
        theme::BUTTON,
        [ways::home_button().back(), again, ways::summon_button(&cx.profile, true)],
    ) {
        [true, ..] => cx.home(),
        [.., true] => cx.jump(Route::Summon),
        [_, is_again, _] => return is_again,
    }
    false
}
