//! The panels beside the board, and the foot of a run's last dialog.

use glam::Vec2;

use crate::app::Context;
use crate::profile::BANNER;
use crate::scene::{Figure, Rect, Rgba};
use crate::screens::play::Match;
use crate::screens::summon::Summon;

use crate::ui::sparks::{Grain, Spray};
use crate::ui::{Button, Moment, Text, Ui, icon, theme};

pub const ONWARD_HEIGHT: f32 = 2.0 * theme::BUTTON + theme::GAP;

/// A row of figures, each with its name under it and its colour.
pub fn stats(ui: &mut Ui, rect: Rect, figures: &[(&str, String, Rgba)]) {
    ui.panel(rect);
    let style = if rect.h > 64.0 { Text::TITLE } else { Text::HEADING }.centred();
    for (index, (slot, (name, value, color))) in rect.columns(figures.len(), 0.0).zip(figures).enumerate() {
        if index > 0 {
            ui.fill(Rect { w: 1.0, ..slot.inset_xy(0.0, 14.0) }, 0.0, theme::HAIRLINE);
        }
        ui.two_lines(slot, (value, style.color(*color)), (name, Text::CAPTION.quiet().centred()));
    }
}

/// What to do now, or what has just happened.
pub struct Note {
    pub figure: Figure,
    pub color: Rgba,
    pub text: String,
}

impl Note {
    pub fn new(figure: Figure, color: Rgba, text: impl Into<String>) -> Note {
        Note { figure, color, text: text.into() }
    }

    pub fn show(&self, ui: &mut Ui, mut rect: Rect) {
        ui.tint(rect, self.color.alpha(0.7));
        ui.icon(rect.cut_left(48.0).centre(), 24.0, self.figure, self.color);
        rect.cut_right(12.0);
        let fits = Text::BODY.height(&self.text, rect.w) <= rect.h - theme::GAP;
        let style = if fits { Text::BODY } else { Text::CAPTION };
        ui.paragraph(rect.limited(rect.w, style.height(&self.text, rect.w)), &self.text, style);
    }
}

/// Gold light and confetti.
pub fn celebrate(ui: &mut Ui, centre: Vec2, start: Moment) {
    let progress = ui.flourish(start, 1.5);
    let confetti =
        Spray { centre, reach: 220.0, grain: Grain::Confetti, color: theme::GOLD, count: 44, gravity: 0.8 };
    ui.glow(centre, 120.0, theme::GOLD.alpha(0.25));
    ui.spray(confetti, progress);
}

/// The ways on from a finished run: a match, which its momentum makes richer, a pull, or home. Returns true when
/// the player presses `again`.
pub fn onward(ui: &mut Ui, cx: &mut Context, mut rect: Rect, again: Button) -> bool {
    let label = match cx.profile.earnings.momentum {
        0 => "Play a match".to_owned(),
        percent => format!("Play a match for +{percent}% gems"),
    };
    if ui.button(rect.cut_top(theme::BUTTON), Button::new("play", &label).icon(icon::SWORDS).primary()) {
        Match::open(cx);
    }
    let mut row = rect.cut_bottom(theme::BUTTON);
    if ui.button(row.cut_left(theme::BUTTON), Button::icon_only("home", "Home", icon::HOME).back()) {
        cx.home();
    }
    row.cut_left(theme::GAP);
    let can_pull = cx.profile.gems() >= BANNER.cost;
    let mut slots = row.columns(1 + usize::from(can_pull), theme::GAP);
    let pressed = ui.button(slots.next().unwrap_or_default(), again);
    if slots.next().is_some_and(|slot| ui.button(slot, Button::new("summon", "Summon").icon(icon::SUMMON))) {
        cx.jump(Summon::default());
    }
    pressed
}
