//! What each of the two boards holds, and what it pays.

use assets::tr;
use chess_core::rogue::{Offer, Tactics};
use chess_core::rules::Color;
use model::profile::Profile;

use crate::scene::Rect;
use crate::screens::rogue::boons::Prize;
use crate::screens::rogue::scenery::ELITE;
use crate::ui::{Text, Ui, Widget, theme};

pub const HEIGHT: f32 = 232.0;

/// Upright, a card lies along its board.
pub const STRIP: f32 = 68.0;

/// Returns true when it is pressed.
pub fn show(ui: &mut Ui, profile: &Profile, widget: Widget, prize: &Prize, offer: Option<&Offer>) -> bool {
    let rect = widget.rect;
    let pressed = ui.card(widget);
    ui.tint(rect, prize.color.alpha(0.8));
    if rect.h <= STRIP {
        let mut inside = rect.inset_xy(10.0, 2.0);
        ui.emblem(inside.cut_left(36.0).limited(36.0, 36.0), prize.figure, prize.color);
        inside.cut_left(theme::GAP);
        ui.icon(inside.cut_right(16.0).centre(), 18.0, crate::ui::icon::FORWARD, theme::QUIET);
        let mut title = inside.cut_top(26.0);
        ui.leading(&mut title, &prize.name, Text::BODY.bold(), theme::GAP);
        let foes = offer.map(tactics).filter(|foes| Text::CAPTION.width(foes) <= title.w);
        ui.text(title, foes.unwrap_or_default(), Text::CAPTION.quiet().right());
        ui.text(inside, &prize.text, Text::CAPTION);
        return pressed;
    }
    let mut inside = rect.inset(12.0);
    let mut title = inside.cut_top(32.0);
    ui.emblem(title.cut_left(32.0), prize.figure, prize.color);
    title.cut_left(theme::GAP);
    ui.text(title.inset_xy(0.0, -2.0), &prize.name, Text::BODY.bold());
    inside.cut_top(6.0);
    let choose = inside.cut_bottom(36.0);
    inside.cut_bottom(theme::GAP);
    ui.fill(choose, theme::CONTROL_RADIUS, prize.color.mix(theme::TEXT, 0.15));
    ui.text(choose, tr!("choose"), Text::BODY.bold().centred().color(theme::INK));
    let mut foot = inside.cut_bottom(58.0);
    let is_wide = inside.w > 230.0;
    let style = if is_wide { Text::BODY } else { Text::CAPTION };
    ui.text(
        Rect { h: style.height(&prize.text, inside.w).min(inside.h + 8.0), ..inside },
        &prize.text,
        style,
    );

    ui.divider(foot.cut_top(6.0));
    let Some(offer) = offer else {
        ui.spinner(foot.centre(), 10.0);
        return pressed;
    };
    let board = offer.board();

    ui.text(foot.cut_bottom(18.0), tactics(offer), Text::CAPTION.quiet());
    let step = (foot.w / board.foes().count() as f32).min(30.0);
    for foe in board.foes() {
        let at = foot.cut_left(step).centre();
        ui.disc(
            at,
            step / 2.0 - 0.5,
            if foe.elite { ELITE.mix(theme::TEXT, 0.25) } else { theme::QUIET.mix(theme::TEXT, 0.5) },
        );
        ui.symbol(at, step * 0.8, (profile.worn(foe.role).set, foe.role, Color::Black), 1.0);
    }
    pressed
}

fn tactics(offer: &Offer) -> String {
    if offer.board().tactics() == Tactics::Hunt { tr!("rogue-foes-chase") } else { tr!("rogue-foes-block") }
}
