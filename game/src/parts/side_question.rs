//! Asks which side of an imported game was the player's.

use assets::tr;
use chess_core::rules::Color;
use model::record::Name;

use crate::parts::words;
use crate::scene::Rect;
use crate::ui::{Button, Dialog, Text, Ui, icon, theme};

pub enum Answer {
    Closed,
    Side(Option<Color>),
    Analyse,
}

/// `names` are White's and Black's.
pub fn ask(ui: &mut Ui, names: [Name; 2], likely: Option<Color>, offers_analysis: bool) -> Option<Answer> {
    let mut answer = None;
    let why = |ui: &mut Ui, column: &mut Rect| ui.flow(column, tr!("import-side-why"), Text::BODY.quiet());
    let is_closed = ui.sheet(Dialog::titled(tr!("import-side-question"), 360.0), why, |ui, column| {
        for (side, id) in Color::ALL.into_iter().zip(["white", "black"]) {
            let label = match &names[side.index()] {
                Name::Given(name) => tr!("import-side-named", side = side, name = name),
                Name::You | Name::Bot(_) | Name::Side(_) => words::side(side),
            };
            if ui.button(
                column.cut_top(theme::BUTTON),
                Button::new(id, label).verbatim().primary_if(likely == Some(side)),
            ) {
                answer = Some(Answer::Side(Some(side)));
            }
            column.cut_top(theme::GAP);
        }
        if ui.button(column.cut_top(theme::BUTTON), Button::new("neither", tr!("import-side-neither"))) {
            answer = Some(Answer::Side(None));
        }
        let analyse = Button::new("analyse", tr!("analysis-open")).icon(icon::SEARCH).quiet();
        if offers_analysis && ui.button(column.cut_top(theme::BUTTON), analyse) {
            answer = Some(Answer::Analyse);
        }
    });
    answer.or(is_closed.then_some(Answer::Closed))
}
