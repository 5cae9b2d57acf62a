//! The questions to ask before any move.

use assets::messages::Message;
use assets::{message, tr};
use glam::vec2;

use crate::parts::chrome;
use crate::scene::{Figure, Rect};
use crate::ui::{Text, Ui, icon, theme};

const QUESTION: f32 = 40.0;
/// The height that two of them need.
pub const LEAST: f32 = 2.0 * QUESTION + 3.0 * theme::GAP;
const QUESTIONS: [(Figure, Message, Message); 3] = [
    (icon::EYE, message!("exercise-threat"), message!("exercise-threat-how")),
    (icon::SWORDS, message!("exercise-force"), message!("exercise-force-how")),
    (icon::SHIELD, message!("exercise-safety"), message!("exercise-safety-how")),
];

/// As many as fit.
pub fn show(ui: &mut Ui, rect: Rect) {
    for (count, has_title) in [(3, true), (3, false), (2, false)] {
        let least = (rect.h.min(264.0) - if has_title { 52.0 } else { theme::PAD }) / count as f32;
        let fits = ui.panel_if_room(rect, vec2(12.0, 4.0), |ui, column| {
            if has_title {
                chrome::section(ui, column, tr!("exercise-method"));
            }
            // With room for two, the one on safety is the one to keep.
            for (figure, question, how) in QUESTIONS.iter().step_by(if count == 2 { 2 } else { 1 }) {
                let (emblem, question, how) = ((*figure, theme::rarity(3)), question.text(), how.text());
                chrome::emblem_row(
                    ui,
                    column,
                    [36.0, least.max(QUESTION)],
                    emblem,
                    (&question, Text::BODY.bold()),
                    (&how, Text::CAPTION.quiet()),
                );
            }
        });
        if fits {
            break;
        }
    }
}
