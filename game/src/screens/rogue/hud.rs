//! The run at a glance: hearts, boons, and the way to the queen.

use assets::tr;
use chess_core::rogue::{Kit, Run};
use glam::vec2;
use model::profile::Profile;

use super::boons::{self, Prize};
use super::rules;
use crate::parts::{arcade, chrome};
use crate::scene::Rect;
use crate::ui::{Text, Ui, icon, theme};

const FEWEST_HEART_SLOTS: u8 = 3;

/// Hearts and shields on the left, and a stop for each board on the right.
pub fn status(ui: &mut Ui, rect: Rect, kit: &Kit, cleared: u8) {
    ui.panel(rect);
    let mut inside = rect.inset_xy(theme::PAD, 0.0);
    let slots = kit.hearts().max(FEWEST_HEART_SLOTS);
    let hearts = inside.cut_left(f32::from(slots) * 26.0 + 4.0).limited(f32::MAX, 24.0);
    ui.tally(hearts, 0.0, (kit.hearts(), slots), (icon::HEART, icon::HEART_EMPTY), theme::DANGER);
    if kit.shields() > 0 {
        let count = kit.shields().to_string();
        ui.labelled_icon(inside.cut_left(42.0), 0.0, (icon::SHIELD, theme::GEM), &count, Text::BODY.bold());
    }
    trail(ui, inside.cut_right((inside.w - theme::GAP).min(200.0)), cleared);
}

/// Hearts, beside what a board of the Journey is about.
pub fn errand(ui: &mut Ui, mut rect: Rect, kit: &Kit, tip: String) {
    let hearts = rect.cut_left(76.0);
    ui.panel(hearts);
    ui.tally(
        hearts.limited(f32::MAX, 20.0),
        0.5,
        (kit.hearts().min(FEWEST_HEART_SLOTS), FEWEST_HEART_SLOTS),
        (icon::HEART, icon::HEART_EMPTY),
        theme::DANGER,
    );
    rect.cut_left(theme::GAP);
    ui.holding("errand", rect, |ui, column| ui.flow(column, &tip, Text::CAPTION));
}

/// The boards of a run, ending on the crown.
pub fn trail(ui: &mut Ui, rect: Rect, cleared: u8) {
    let stop = |index: u8| {
        vec2(rect.x + 8.0 + (rect.w - 20.0) * f32::from(index) / f32::from(Run::BOARDS - 1), rect.centre().y)
    };
    let last = Run::BOARDS - 1;
    ui.line(stop(0), stop(last), 2.0, theme::HAIRLINE);
    ui.line(stop(0), stop(cleared.min(last)), 2.0, theme::GOOD);
    for index in 0..last {
        ui.disc(
            stop(index),
            5.0,
            if index < cleared { theme::GOOD } else { theme::HAIRLINE.mix(theme::QUIET, 0.3) },
        );
    }
    if cleared < last {
        ui.disc(stop(cleared), 5.0, theme::GOLD);
        ui.ring(stop(cleared), 9.0, 1.5, theme::GOLD);
    }
    ui.disc(stop(last), 12.0, theme::PANEL);
    ui.icon(stop(last), 22.0, icon::CROWN, if cleared >= last { theme::GOLD } else { theme::QUIET });
}

/// This board's prize and the boons in hand, as far as there is room.
pub fn reminders(ui: &mut Ui, profile: &Profile, rect: Rect, prize: Option<&Prize>, kit: &Kit) {
    if rect.h < if prize.is_some() { 44.0 } else { 140.0 } {
        return;
    }
    ui.panel(rect);
    let mut inside = rect.inset_xy(theme::PAD, 0.0);
    if let Some(prize) = prize.filter(|_| rect.h < 140.0) {
        for boon in kit.boons().filter(|boon| !boon.is_power()) {
            ui.icon(inside.cut_right(28.0).centre(), 20.0, boons::figure(boon), boons::color(boon));
        }
        ui.labelled_icon(
            inside,
            0.0,
            (prize.figure, prize.color),
            tr!("rogue-prize", prize = prize.name),
            Text::BODY,
        );
        return;
    }
    ui.scroll("reminders", inside.inset_xy(0.0, theme::GAP), |ui, column| {
        if let Some(prize) = prize {
            chrome::section(ui, column, tr!("rogue-this-prize"));
            prize.row(ui, column);
        }
        if kit.boons().next().is_some() {
            return boon_list(ui, column, kit);
        }
        for rule in &rules::RULES[1..3] {
            arcade::rule_row(ui, profile, column, rule);
        }
    });
}

pub fn boon_list(ui: &mut Ui, column: &mut Rect, kit: &Kit) {
    chrome::section(ui, column, tr!("rogue-boons"));
    if kit.boons().next().is_none() {
        ui.flow(column, tr!("rogue-no-boons"), Text::CAPTION.quiet());
    }
    for held in kit.boons().map(|boon| Prize::held(boon, kit.uses(boon))) {
        held.row(ui, column);
    }
}
