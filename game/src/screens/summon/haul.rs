//! A ten-pull's results, side by side.

use assets::tr;
use chess_core::rules::{Color, Role};
use gacha::{Gain, Skin};
use model::profile::{Profile, role_of, set_of};

use crate::parts::{outfit, words};
use crate::scene::Rect;
use crate::ui::{Moment, Showcase, Text, Ui, Widget, ease_out, icon, overshoot, theme};

/// Returns the index of the card that was pressed.
pub fn show(ui: &mut Ui, profile: &Profile, rect: Rect, gains: &[Gain], began: Moment) -> Option<usize> {
    let mut order: Vec<usize> = (0..gains.len()).collect();
    order.sort_by_key(|&index| std::cmp::Reverse((gains[index].skin.rarity(), gains[index].is_new())));
    let fits_a_quarter = |gain: &Gain| {
        set_of(gain.skin).name.text().split(' ').all(|word| Text::CAPTION.width(word) < rect.w / 4.0 - 8.0)
    };
    // In portrait the best get a larger row to themselves.
    let (rows, shares): (&[usize], &[f32]) = match ui.is_portrait() {
        true if gains.iter().all(fits_a_quarter) => (&[2, 4, 4], &[0.42, 0.29, 0.29]),
        true => (&[1, 3, 3, 3], &[0.28, 0.24, 0.24, 0.24]),
        false => (&[5, 5], &[0.5, 0.5]),
    };
    let whole = rect.limited(960.0, 640.0);
    let mut column = whole;
    let mut cards = Vec::new();
    for (&count, share) in rows.iter().zip(shares) {
        cards.extend(column.cut_top(whole.h * share).inset_xy(0.0, 4.0).columns(count, theme::GAP));
    }

    let mut pressed = None;
    for (place, (card, index)) in cards.into_iter().zip(order).enumerate() {
        let shown = ui.progress(began.after(0.05 * place as f32), 0.3);
        let card = card.shifted(0.0, 24.0 * (1.0 - ease_out(shown)));
        if ui.faded(shown, |ui| show_card(ui, profile, card, (index, &gains[index]), overshoot(shown))) {
            pressed = Some(index);
        }
    }
    pressed
}

fn show_card(ui: &mut Ui, profile: &Profile, card: Rect, (index, gain): (usize, &Gain), scale: f32) -> bool {
    let (set, role) = (set_of(gain.skin), role_of(gain.skin));
    let color = theme::rarity(set.stars);
    if set.stars > 3 {
        ui.shadow(card, theme::RADIUS, 14.0, color.alpha(0.45));
    }
    let pressed = ui.card(Widget::new(format!("prize-{index}"), set.skins[role.index()].name.text(), card));
    ui.tint(card, color);
    if set.stars > 3 {
        ui.outline(card, theme::RADIUS, 2.0, color);
    }
    let mut inside = card.inset_xy(4.0, theme::GAP);
    let mut status = inside.cut_bottom(20.0);
    ui.stars(inside.cut_bottom(14.0).limited(f32::MAX, 12.0), 0.5, (set.stars, set.stars), color);
    let name = if card.w > 160.0 { words::skin(set, Some(role)) } else { set.name.text() };
    let style = if card.w > 130.0 { Text::BODY } else { Text::CAPTION }.bold().centred();
    ui.text(inside.cut_bottom(if style.width(&name) > inside.w { 36.0 } else { 22.0 }), name, style);
    ui.glow(inside.centre(), inside.w.min(inside.h) * 0.8, color.alpha(0.4));
    let piece = outfit::dressed(profile.look(set, role), role, Color::White);
    ui.showcase(inside.inset(4.0), Showcase { scale, closeness: 0.7, ..Showcase::new(piece) });

    status.cut_top(2.0);
    if gain.is_new() {
        ui.text(status, tr!("summon-new"), Text::CAPTION.bold().centred().color(theme::GOOD));
    } else {
        ui.labelled_icon(
            status,
            0.5,
            (icon::SHARD, theme::SHARD),
            if card.w > 110.0 {
                tr!("summon-shards", shards = gain.shards)
            } else {
                words::signed(gain.shards.0)
            },
            Text::CAPTION.bold(),
        );
    }
    if profile.worn(role).set.id == set.id {
        ui.tick(card.at(1.0, 0.0) + glam::vec2(-16.0, 16.0));
    }
    pressed
}

/// For each piece, the rarest of these skins, where it is rarer than the one worn.
pub fn upgrades(profile: &Profile, gains: &[Gain]) -> Vec<Skin> {
    let best = |role| {
        gains
            .iter()
            .map(|gain| gain.skin)
            .filter(|&skin| role_of(skin) == role)
            .max_by_key(|skin| skin.rarity())
    };
    Role::ALL
        .into_iter()
        .filter_map(|role| best(role).filter(|skin| skin.rarity().stars() > profile.worn(role).set.stars))
        .collect()
}
