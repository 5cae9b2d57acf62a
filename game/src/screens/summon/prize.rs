//! One skin on its pedestal.

use assets::tr;
use chess_core::rules::{Color, Role};
use gacha::Gain;
use glam::vec2;
use model::profile::{Profile, role_of, set_of};

use crate::board::grain_of;
use crate::parts::{outfit, words};
use crate::scene::{Rect, Rgba};
use crate::ui::sparks::{Grain, Spray};
use crate::ui::{Moment, Showcase, Text, Ui, ease_out, icon, overshoot, symbol, theme};

const FIRST_STAR: f32 = 0.35;
const STAR_SECONDS: f32 = 0.16;
pub const CAPTION: f32 = 236.0;
/// The extra height of a name in the largest type.
pub const GRAND: f32 = 32.0;

/// `unseen` are the gains that are saved but still to be shown. Returns how many of its stars have landed.
pub fn show(
    ui: &mut Ui,
    profile: &Profile,
    (rect, caption): (Rect, Rect),
    (gain, unseen): (&Gain, &[Gain]),
    began: Moment,
) -> u8 {
    let (set, role) = (set_of(gain.skin), role_of(gain.skin));
    let (color, seconds) = (theme::rarity(set.stars), ui.ambient());
    let (centre, reach) = (rect.at(0.5, 0.45), rect.w.max(rect.h));
    ui.glow(centre, reach * 0.85, color.alpha(0.5));
    ui.rays(centre, reach * 0.75, color.alpha(0.14 * f32::from(set.stars - 1)), seconds * 0.08);

    let entered = ui.progress(began, 0.6);
    let turn = -3.0 * (1.0 - ease_out(entered))
        + if ui.reduced_motion() { 0.0 } else { 0.5 * (ui.since(began) * 0.8).sin() };
    let piece = outfit::dressed(profile.look(set, role), role, Color::White);
    let scale = 0.3 + 0.7 * overshoot(entered * 1.4);
    ui.showcase(
        rect.inset(theme::PAD),
        Showcase { piece, turn, scale, pedestal: Some(color), closeness: 0.8 },
    );
    ui.motes(rect, 6 * u32::from(set.stars), color, seconds);

    let burst = ui.flourish(began, 1.1);
    ui.shockwave(centre, reach * 0.8, color, burst * 1.6);
    let grain = if set.stars > 3 { grain_of(set.burst).0 } else { Grain::Star };
    ui.spray(
        Spray {
            centre,
            reach: reach * 0.6,
            grain,
            color,
            count: 12 * u32::from(set.stars - 1),
            gravity: 0.15,
        },
        burst,
    );
    ui.glow(centre, reach * 1.2, Rgba::WHITE.alpha((1.0 - burst * 4.0).max(0.0)));

    let mut column = caption;
    let landed = stars(ui, column.cut_top(40.0), set.stars, began);
    let shown = ui.progress(began.after(0.25), 0.3);
    ui.faded(shown, |ui| describe(ui, profile, column, gain, unseen));
    landed
}

fn stars(ui: &mut Ui, row: Rect, count: u8, began: Moment) -> u8 {
    let mut landed = 0;
    for star in 0..count {
        let progress = ui.progress(began.after(FIRST_STAR + STAR_SECONDS * f32::from(star)), 0.2);
        let at = row.centre() + vec2(34.0 * (f32::from(star) - f32::from(count - 1) / 2.0), 0.0);
        ui.glow(at, 34.0, theme::rarity(count).alpha(0.45 * progress));
        ui.moving_icon(
            at,
            32.0,
            icon::STAR,
            theme::rarity(count).alpha(progress),
            (1.0 + 1.6 * (1.0 - ease_out(progress)), 0.0),
        );
        landed += u8::from(progress > 0.5);
    }
    landed
}

fn describe(ui: &mut Ui, profile: &Profile, mut column: Rect, gain: &Gain, unseen: &[Gain]) {
    let (set, role) = (set_of(gain.skin), role_of(gain.skin));
    let skin = &set.skins[role.index()];
    let is_grand = column.h >= CAPTION + GRAND - 40.0 && Text::DISPLAY.width(&skin.name.text()) <= column.w;
    let (height, style) = if is_grand { (40.0 + GRAND, Text::DISPLAY) } else { (40.0, Text::TITLE) };
    ui.text(column.cut_top(height), skin.name.text(), style.centred());
    ui.text(
        column.cut_top((column.h - 108.0).clamp(24.0, 48.0)),
        skin.flavour.text(),
        Text::BODY.quiet().centred(),
    );
    let shards = if gain.shards.0 > 0 { tr!("summon-shards", shards = gain.shards) } else { String::new() };
    let news = match gain.new_finish {
        _ if gain.completes_set() => {
            words::facts([tr!("summon-new"), tr!("summon-set-complete"), tr!("summon-board-unlocked")])
        }
        _ if gain.is_new() => tr!("summon-new"),
        Some(finish) => words::facts([tr!("summon-finish-earned", finish = words::finish(finish)), shards]),
        None => words::facts([tr!("summon-duplicate"), shards]),
    };
    ui.chip(
        column.cut_top(32.0).centre(),
        0.5,
        &news,
        if gain.is_new() { theme::GOOD } else { theme::SHARD },
    );

    let is_secret = |role| {
        unseen
            .iter()
            .any(|later| later.is_new() && set_of(later.skin).id == set.id && role_of(later.skin) == role)
    };
    let is_known = |role| profile.owns(set, role) && !is_secret(role);
    let known = Role::ALL.into_iter().filter(|&role| is_known(role)).count();
    let count = words::facts([words::skin(set, Some(role)), words::part_of(known, Role::ALL.len())]);
    ui.text(column.cut_bottom(22.0), &count, Text::CAPTION.quiet().centred());
    for (slot, other) in column.limited(6.0 * 36.0, 36.0).columns(6, 0.0).zip(Role::ALL) {
        if is_known(other) {
            ui.symbol(slot.centre(), 36.0, (set, other, Color::White), 1.0);
        } else {
            ui.icon(slot.centre(), 36.0, symbol::silhouette(other), theme::QUIET.alpha(0.25));
        }
    }
}
