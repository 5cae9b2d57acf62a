//! The questions to ask before any move.

use crate::scene::Rect;
use crate::ui::{Text, Ui, icon, theme};

const QUESTION: f32 = 44.0;
/// The height that two of them need.
pub const LEAST: f32 = 2.0 * QUESTION + 2.0 * theme::GAP;

/// As many as fit.
pub fn show(ui: &mut Ui, rect: Rect) {
    let questions = [
        (icon::EYE, "What do they threaten?", "See what their last move attacks"),
        (icon::SWORDS, "What can you force?", "Try each check and capture"),
        (icon::SHIELD, "Is your move safe?", "Find their best answer to it"),
    ];
    let count = (((rect.h - theme::GAP) / QUESTION) as usize).min(questions.len());
    if count < 2 {
        return;
    }
    ui.panel(rect);
    let mut inside = rect.limited(rect.w - 24.0, 264.0).inset_xy(0.0, 4.0);
    if inside.h > 200.0 {
        ui.text(inside.cut_top(32.0), "Before you move", Text::CAPTION.bold().quiet());
    }
    for (mut row, (figure, question, how)) in inside.rows(count, 0.0).zip(questions) {
        ui.emblem(row.cut_left(36.0).limited(36.0, 36.0), figure, theme::rarity(3));
        row.cut_left(12.0);
        ui.two_lines(row, (question, Text::BODY.bold()), (how, Text::CAPTION.quiet()));
    }
}
