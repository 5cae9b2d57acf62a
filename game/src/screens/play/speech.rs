//! What the opponent says, in a bubble beside it.

use assets::cast;
use chess_core::bot::talk::Occasion;
use glam::{Vec2, vec2};
use model::activities::play::Match;

use crate::scene::{Rect, Rgba};
use crate::ui::{Text, Ui, ease_out, theme};

const PAPER: Rgba = Rgba::hex(0xF4EFE4);
const PADDING: Vec2 = vec2(10.0, 4.0);
const TAIL: f32 = 8.0;

fn line(game: &Match) -> Option<String> {
    let remark = game.remark?;
    Some(cast::says(game.bot()?, remark.occasion, remark.number))
}

/// A line stays until the player has moved, which takes no timer. A greeting also outlasts the opponent's first move.
pub fn current(game: &Match) -> Option<String> {
    let is_greeting = game.remark?.occasion == Occasion::Hello && !game.has_begun();
    line(game).filter(|_| {
        is_greeting || game.mover().is_none() || game.remark.is_some_and(|remark| remark.ply == game.ply())
    })
}

/// Whether a bubble in this room would hold the line.
pub fn fits(room: Rect, line: &str) -> bool {
    Text::CAPTION.height(line, room.w - TAIL - 2.0 * PADDING.x) <= room.h - PADDING.y
}

/// At the left of `room`, and no larger than its words.
pub fn bubble(ui: &mut Ui, mut room: Rect, line: &str) {
    let tip = room.cut_left(TAIL).at(0.0, 0.5);
    let most = room.w - 2.0 * PADDING.x;
    let style = if Text::BODY.width(line) < most { Text::BODY } else { Text::CAPTION }.color(theme::INK);
    let style =
        if fits(Rect { w: room.w + TAIL, ..room }, line) { style } else { style.smaller().unwrap_or(style) };
    let width = (style.width(line) + 1.0).min(most);
    let height = (style.height(line, width) + 2.0 * PADDING.y).max(34.0).min(room.h);
    let rect = room.cut_left(width + 2.0 * PADDING.x).limited(f32::MAX, height);
    let arrived = ease_out(ui.entrance(line, 0.18));
    ui.faded(arrived, |ui| {
        ui.polygon(
            [tip, tip + vec2(TAIL + 1.0, -6.0), tip + vec2(TAIL + 2.0, 0.0), tip + vec2(TAIL + 1.0, 6.0)],
            PAPER,
        );
        ui.fill(rect, 11.0, PAPER);
        ui.wrapped(rect.inset_xy(PADDING.x, 0.0), line, style);
    });
}
