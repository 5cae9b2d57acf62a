//! A field to write in. It takes all typing for as long as it is on screen.

use super::{Text, Ui, Widget, theme};
use crate::effect::Effect;
use crate::input::{Input, Key};
use crate::scene::Rect;

#[derive(Default)]
pub(super) struct Field {
    /// One was described in the last pass.
    pub is_open: bool,
    edit: Option<Edit>,
}

enum Edit {
    Add(String),
    Erase,
    Replace(String),
}

impl Field {
    /// Returns whether the input was typing, for a field that is open.
    pub fn take(&mut self, input: &Input) -> bool {
        self.edit = match input {
            _ if !self.is_open => None,
            Input::Char(character) => Some(Edit::Add(character.to_string())),
            Input::Paste(text) => Some(Edit::Add(text.clone())),
            Input::Key(Key::Erase) => Some(Edit::Erase),
            Input::Written(text) => Some(Edit::Replace(text.clone())),
            _ => None,
        };
        self.edit.is_some()
    }
}

impl Ui {
    /// A typed move, for a board that `is_ready` and under no dialog.
    pub fn take_typed(&mut self, is_ready: bool) -> Option<String> {
        self.typed.take_if(|text| is_ready && self.top_layer == 0 && !text.trim().is_empty())
    }

    /// A field off the top of `column`. It adds nothing that would take `text` past `most` characters, and then returns false.
    pub fn field(&mut self, column: &mut Rect, label: &str, text: &mut String, most: usize) -> bool {
        let mut fits = true;
        if !self.is_measuring {
            self.field.is_open = true;
            let wanted = match self.field.edit.take() {
                Some(Edit::Add(more)) => Some(format!("{text}{more}")),
                Some(Edit::Replace(whole)) => Some(whole),
                Some(Edit::Erase) => text.pop().and(None),
                None => None,
            };
            fits = wanted.as_ref().is_none_or(|wanted| wanted.chars().count() <= most);
            if let Some(wanted) = wanted.filter(|_| fits) {
                *text = wanted.replace(char::is_control, " ");
            }
        }
        let (shown, style) = (format!("{text}|"), Text::BODY.verbatim());
        let place = column.cut_top((style.height(&shown, column.w - 24.0) + 24.0).max(72.0));
        if self.pressable(Widget::new("field", label, place).state(super::State::Field)).activated {
            self.request(Effect::AskForText { label: label.to_owned(), text: text.clone() });
        }
        self.fill(place, theme::CONTROL_RADIUS, theme::SUNKEN);
        self.outline(place, theme::CONTROL_RADIUS, 1.0, theme::GOLD.alpha(0.7));
        if text.is_empty() {
            self.paragraph(place.inset(12.0), label, Text::BODY.quiet());
        } else {
            self.paragraph(place.inset(12.0), shown, style);
        }
        fits
    }
}
