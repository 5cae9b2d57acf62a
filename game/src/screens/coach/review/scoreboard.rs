//! Both sides' accuracy and errors, as a small table.

use chess_core::review::Label;
use chess_core::rules::Color;

use super::subject::Subject;
use crate::scene::{Rect, Rgba};
use crate::screens::coach::wording;
use crate::ui::{Text, Ui, theme};

pub const HEIGHT: f32 = 76.0;
const HEADINGS: f32 = 18.0;
const NARROWEST_NAME: f32 = 60.0;

const COLUMNS: [(&str, Option<Label>); 4] = [
    ("Accuracy", None),
    ("Blunders", Some(Label::Blunder)),
    ("Mistakes", Some(Label::Mistake)),
    ("Inaccuracies", Some(Label::Inaccuracy)),
];

pub fn show(ui: &mut Ui, rect: Rect, subject: &Subject) {
    ui.panel(rect);
    let mut inside = rect.inset_xy(10.0, 7.0);
    let width = |heading| Text::CAPTION.width(heading) + 9.0;
    let total = |count: usize| COLUMNS[..count].iter().map(|(heading, _)| width(heading)).sum::<f32>();
    let count = if inside.w - total(4) < NARROWEST_NAME { 3 } else { 4 };
    for &(heading, label) in COLUMNS[..count].iter().rev() {
        let mut column = inside.cut_right(width(heading));
        ui.text(column.cut_top(HEADINGS), heading, Text::CAPTION.quiet().centred());
        for (cell, side) in column.rows(2, 0.0).zip(Color::ALL) {
            let (figure, color) = figure(subject, side, label);
            ui.text(cell, &figure, Text::BODY.bold().centred().color(color));
        }
    }
    inside.cut_top(HEADINGS);
    for (mut cell, side) in inside.rows(2, 0.0).zip(Color::ALL) {
        let dot = cell.cut_left(18.0).at(0.4, 0.5);
        ui.disc(dot, 6.0, if side == Color::White { theme::TEXT } else { Rgba::BLACK });
        ui.ring(dot, 6.0, 1.0, theme::QUIET);
        let name = if subject.player() == Some(side) { "You" } else { subject.name(side) };
        ui.text(cell, name, Text::CAPTION.bold());
    }
}

fn figure(subject: &Subject, side: Color, label: Option<Label>) -> (String, Rgba) {
    let Some(label) = label else {
        let accuracy = subject.report.accuracy(side).filter(|_| subject.study.is_complete());
        return (accuracy.map_or("–".to_owned(), |accuracy| format!("{accuracy:.0}%")), theme::TEXT);
    };
    let count = subject.report.count(side, label);
    (count.to_string(), wording::mark(label).filter(|_| count > 0).map_or(theme::QUIET, |(_, color)| color))
}
