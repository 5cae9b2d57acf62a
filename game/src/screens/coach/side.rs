//! Asks which side of an imported game was the player's.

use chess_core::rules::Color;

use crate::ui::{Button, Text, Ui, theme};

pub enum Answer {
    Closed,
    Side(Option<Color>),
}

/// `names` are White's and Black's.
pub fn ask(ui: &mut Ui, names: [&str; 2], likely: Option<Color>) -> Option<Answer> {
    let (mut body, closed) =
        ui.dialog("Which side was yours?", 360.0, 40.0 + 3.0 * (theme::BUTTON + theme::GAP));
    ui.paragraph(
        body.cut_top(48.0),
        "The mistakes of the side that you choose become your drills.",
        Text::BODY.quiet(),
    );
    let mut answer = closed.then_some(Answer::Closed);
    for (slot, side) in body.rows(3, theme::GAP).zip([Some(Color::White), Some(Color::Black), None]) {
        let (id, label) = match side.map(|side| (side.to_string(), names[usize::from(side == Color::Black)]))
        {
            Some((side, name)) if name == side => (side.to_lowercase(), side),
            Some((side, name)) => (side.to_lowercase(), format!("{side}: {name}")),
            None => ("neither".to_owned(), "Neither, I'm just looking".to_owned()),
        };
        let button = Button::new(&id, &label);
        if ui.button(slot, if side.is_some() && side == likely { button.primary() } else { button }) {
            answer = Some(Answer::Side(side));
        }
    }
    answer
}
