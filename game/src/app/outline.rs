//! The screen as a screen reader meets it: every text and control in order, with its role.

use assets::{messages, tr};
use nanoserde::SerJson;

use super::App;
use crate::board;
use crate::scene::Rect;
use crate::ui::{Entry, State};

#[derive(SerJson)]
pub struct Outline {
    language: String,
    /// It changes with the screen, and when a dialog opens or closes.
    view: String,
    pub parts: Vec<Part>,
}

#[derive(Default, SerJson)]
pub struct Part {
    pub role: String,
    pub id: String,
    pub label: String,
    /// What else is written on a control, or what a readout says.
    pub detail: String,
    /// In percent.
    value: u8,
    enabled: bool,
    is_main: bool,
    /// Left, top, width and height, in window pixels.
    place: Vec<i32>,
    /// Of a board, as the player sits: each square's name and its words.
    pub rows: Vec<Vec<(String, String)>>,
}

impl App {
    pub fn outline(&self) -> Outline {
        let part = |role: &str, id: &str, label: String, rect: Rect| Part {
            role: role.to_owned(),
            id: id.to_owned(),
            label,
            enabled: true,
            place: [rect.x, rect.y, rect.w, rect.h].map(|points| (points * self.ui.zoom()) as i32).into(),
            ..Part::default()
        };
        let mut parts = Vec::new();
        for entry in self.ui.entries() {
            match entry {
                Entry::Text { text, rect, is_heading } => {
                    parts.push(part(if is_heading { "heading" } else { "text" }, "", text.to_owned(), rect))
                }
                Entry::Control(widget, detail) => {
                    let (role, value) = match widget.state {
                        State::Plain => ("button", 0.0),
                        State::Switch(is_on) => ("switch", is_on.into()),
                        State::Choice(is_chosen) => ("choice", is_chosen.into()),
                        State::Slider(value) => ("slider", value),
                        State::Field => ("field", 0.0),
                    };
                    let (enabled, is_main, value) =
                        (widget.enabled, widget.is_preferred(), (value * 100.0).round() as u8);
                    let detail = detail.trim_end_matches('|').to_owned();
                    parts.push(Part {
                        detail,
                        value,
                        enabled,
                        is_main,
                        ..part(role, &widget.id, widget.label.clone(), widget.visible)
                    });
                }
            }
        }
        let screen = &self.stack[self.stack.len() - 1].1;
        if let Some(board) = screen.board().filter(|_| !self.ui.has_dialog()) {
            let (told, corner) = (board.told(), Rect::new(0.0, 0.0, 1.0, 1.0));
            let readout = |id, label, detail| Part { detail, ..part("readout", id, label, corner) };
            parts.extend([
                Part { rows: told.rows(), ..part("board", board::ID, tr!("board"), told.rect) },
                part("move", "typed-move", tr!("typed-label"), corner),
                readout("read-position", tr!("read-position"), told.position()),
                readout("read-last-move", tr!("read-last-move"), told.last_move()),
            ]);
        }
        Outline {
            language: messages::language().tag().to_owned(),
            view: format!("{:?}", self.ui.view()),
            parts,
        }
    }
}
