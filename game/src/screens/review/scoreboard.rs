//! Both sides' accuracy and errors, as a small table.

use assets::messages::{Message, number};
use assets::{message, tr};
use chess_core::review::Label;
use chess_core::rules::Color;
use model::activities::review::Subject;

use crate::parts::{label_mark, words};
use crate::scene::{Rect, Rgba};
use crate::ui::{Text, Ui, theme};

pub const HEIGHT: f32 = 76.0;
const HEADINGS: f32 = 18.0;
const NARROWEST_NAME: f32 = 60.0;

const COLUMNS: [(Message, Option<Label>); 4] = [
    (message!("review-accuracy"), None),
    (message!("review-blunders"), Some(Label::Blunder)),
    (message!("review-mistakes"), Some(Label::Mistake)),
    (message!("review-inaccuracies"), Some(Label::Inaccuracy)),
];

pub fn show(ui: &mut Ui, rect: Rect, subject: &Subject) {
    ui.panel(rect);
    let mut inside = rect.inset_xy(10.0, 7.0);
    let width = |heading: Message| Text::CAPTION.width(&heading.text()) + 9.0;
    let total = |count: usize| COLUMNS[..count].iter().map(|&(heading, _)| width(heading)).sum::<f32>();
    let count = (2..=COLUMNS.len()).rfind(|&count| inside.w - total(count) >= NARROWEST_NAME).unwrap_or(1);
    for &(heading, label) in COLUMNS[..count].iter().rev() {
        let mut column = inside.cut_right(width(heading));
        ui.text(column.cut_top(HEADINGS), heading.text(), Text::CAPTION.quiet().centred());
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
        let name =
            if subject.player() == Some(side) { tr!("you") } else { words::name(&subject.record.name(side)) };
        ui.text(cell, name, Text::CAPTION.bold().verbatim());
    }
}

fn figure(subject: &Subject, side: Color, label: Option<Label>) -> (String, Rgba) {
    let Some(label) = label else {
        let accuracy = subject.report.accuracy(side).filter(|_| subject.study.is_complete());
        return (accuracy.map_or("–".to_owned(), words::percent), theme::TEXT);
    };
    let count = subject.report.count(side, label);
    (number(count), label_mark(label).filter(|_| count > 0).map_or(theme::QUIET, |(_, color)| color))
}
