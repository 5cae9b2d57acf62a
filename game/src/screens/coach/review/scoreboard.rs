//! Both sides' accuracy and errors, side by side.

use chess_core::review::Label;
use chess_core::rules::Color;

use super::subject::Subject;
use crate::scene::{Rect, Rgba};
use crate::screens::coach::wording;
use crate::ui::{Text, Ui, theme};

pub const HEIGHT: f32 = 60.0;

pub fn show(ui: &mut Ui, rect: Rect, subject: &Subject) {
    for (card, side) in rect.columns(2, theme::GAP).zip(Color::ALL) {
        ui.panel(card);
        let mut inside = card.inset_xy(12.0, 7.0);
        let mut top = inside.cut_top(26.0);
        let accuracy = subject.report.accuracy(side).filter(|_| subject.study.is_complete());
        let width = ui.text(
            top,
            &accuracy.map_or("–".to_owned(), |accuracy| format!("{accuracy:.0}%")),
            Text::HEADING.right(),
        );
        top.cut_right(width + 4.0);
        let dot = top.cut_left(20.0).at(0.35, 0.5);
        ui.disc(dot, 7.0, if side == Color::White { theme::TEXT } else { Rgba::BLACK });
        ui.ring(dot, 7.0, 1.0, theme::QUIET);
        ui.text(top, subject.name(side), Text::BODY.bold());
        for (cell, label) in inside.columns(3, 0.0).zip([Label::Inaccuracy, Label::Mistake, Label::Blunder]) {
            let Some((sign, color)) = wording::mark(label) else { continue };
            let width = ui.text(cell, sign, Text::CAPTION.bold().color(color));
            ui.text(
                cell.shifted(width + 6.0, 0.0),
                &subject.report.count(side, label).to_string(),
                Text::CAPTION,
            );
        }
    }
}
