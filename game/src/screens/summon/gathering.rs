//! The anticipation before a prize.

use std::f32::consts::TAU;

use chess_core::rules::Color;
use gacha::{Rarity, Skin};
use glam::{Vec2, vec2};
use model::profile::{role_of, set_of};

use crate::board::grain_of;
use crate::scene::{PieceModel, Rect, Rgba};
use crate::ui::sparks::{Grain, scatter};
use crate::ui::{Moment, Showcase, Text, Ui, ease_in_out, ease_out, icon, theme};

/// When the light turns purple, and when gold.
const STEPS: [f32; 2] = [0.95, 1.6];
const HOLD_SECONDS: f32 = 0.3;
const HERALD_SECONDS: f32 = 2.2;

/// A light gathers and climbs through the rarities as far as `best`, and no further. Returns true when it bursts.
pub fn light(ui: &mut Ui, best: Rarity, began: Moment) -> bool {
    // As long as the rarity's riser.
    let climb = [1.2, 1.7, 2.4][usize::from(best.stars() - 3)];
    let progress = ui.progress(began, climb + HOLD_SECONDS);
    let seconds = progress * (climb + HOLD_SECONDS);
    let (window, risen) = (ui.window(), (seconds / climb).min(1.0));
    let (reach, centre) = (window.w.min(window.h), window.at(0.5, 0.72 - 0.27 * ease_in_out(risen)));

    let mut color = theme::rarity(3);
    for (stars, at) in (4..=best.stars()).zip(STEPS) {
        color = color.mix(theme::rarity(stars), ease_out((seconds - at) / 0.2));
        ui.shockwave(centre, reach * 0.9, theme::rarity(stars), (seconds - at) / 0.6);
    }
    // It draws breath before it bursts.
    let held = ((seconds - climb) / HOLD_SECONDS).max(0.0);
    let size = reach * (0.12 + 0.15 * seconds.min(climb)) * (1.0 - 0.55 * ease_in_out(held));
    ui.glow(centre, size * 2.6, color.alpha(0.4));
    ui.rays(centre, size * 2.2, color.alpha(0.45 * risen), seconds * 0.5);
    for index in 0..70 {
        let life =
            (scatter(index, 0) + seconds * (0.5 + 0.35 * seconds) * (0.6 + 0.6 * scatter(index, 1))).fract();
        let angle = scatter(index, 2) * TAU + life * 1.3;
        let at = centre + Vec2::from_angle(angle) * reach * 0.85 * (1.0 - life * life);
        let fade = (life * 3.0).min(1.0) * (seconds * 3.0).min(1.0) * (1.0 - held);
        ui.grain(
            if index % 5 == 0 { Grain::Star } else { Grain::Streak },
            at,
            5.0 + 9.0 * scatter(index, 3),
            angle - 0.5,
            color.alpha(fade),
        );
    }
    ui.glow(centre, size, color.alpha(0.7));
    ui.glow(centre, size * 0.4, Rgba::WHITE);
    ui.moving_icon(centre, 200.0, icon::SPARKLE, Rgba::WHITE, (size / 260.0, risen * risen * TAU / 4.0));
    progress >= 1.0
}

/// A 5★ rises as a shadow against its own light, under its set's motto. Returns true when it is over.
pub fn herald(ui: &mut Ui, skin: Skin, began: Moment) -> bool {
    let progress = ui.progress(began, HERALD_SECONDS);
    let (set, area) = (set_of(skin), ui.area());
    let (accent, shown, reach) = (Rgba::hex(set.accent), ease_out(progress * 2.0), area.w.max(area.h));
    let centre = area.at(0.5, 0.44);
    ui.glow(centre, reach * 0.7 * shown, accent.alpha(0.7));
    ui.rays(centre, reach * 0.8 * shown, theme::rarity(5).alpha(0.5), progress);
    ui.glow(centre, area.h * 0.4 * progress, Rgba::WHITE.alpha(progress));

    let height = (area.h * 0.5).min(area.w * 0.9);
    let piece = PieceModel { silhouette: true, ..PieceModel::new(set, role_of(skin), Color::White) };
    let frame = Rect::around(centre + vec2(0.0, height * 0.2 * (1.0 - shown)), height, height);
    ui.showcase(
        frame,
        Showcase { turn: 2.0 * (ease_out(progress) - 1.0), scale: 0.8 + 0.2 * shown, ..Showcase::new(piece) },
    );
    for index in 0..50 {
        let rise = (scatter(index, 0) + progress * (0.6 + scatter(index, 1))).fract();
        ui.grain(
            grain_of(set.burst).0,
            area.at(scatter(index, 2), 1.0 - rise),
            5.0 + 9.0 * scatter(index, 3),
            0.0,
            accent.alpha(shown * (1.0 - rise)),
        );
    }
    let motto = Rect::new(area.x + 24.0, area.y + area.h * 0.72, area.w - 48.0, area.h * 0.26);
    ui.faded(progress * 4.0 - 1.0, |ui| {
        ui.text(motto, set.tagline.text(), Text::TITLE.centred().color(theme::rarity(5)))
    });
    progress >= 1.0
}
