//! A line to type a move in. It opens with a slash, since many letters are shortcuts.

use assets::tr;

use super::App;
use crate::input::{Input, Key};
use crate::scene::Rect;
use crate::ui::{Text, Tone, theme};

const LONGEST: usize = 12;

impl App {
    /// Returns what is left to be done with the input.
    pub(super) fn type_into_line(&mut self, input: Input) -> Option<Input> {
        let has_board = self.ui.widgets().iter().any(|widget| widget.id == crate::board::ID);
        match (&mut self.line, input) {
            (_, Input::Char('/')) if has_board && !self.ui.has_dialog() => self.line = Some(String::new()),
            (Some(line), Input::Char(letter)) => {
                line.extend((line.chars().count() < LONGEST).then_some(letter))
            }
            (Some(line), Input::Key(Key::Erase)) => _ = line.pop(),
            (Some(line), Input::Key(Key::Confirm)) if has_board => {
                return Some(Input::Typed(std::mem::take(line)));
            }
            (Some(_), Input::Key(_)) => self.line = None,
            (_, input) => {
                self.line.take_if(|_| matches!(input, Input::Press(_)));
                return Some(input);
            }
        }
        None
    }

    pub(super) fn show_line(&mut self) {
        let ui = &mut self.ui;
        if ui.typed.take().is_some_and(|text| !text.trim().is_empty()) {
            ui.toast(Tone::Info, tr!("typed-not-now"));
        }
        let Some(line) = self.line.as_ref().filter(|_| !ui.has_dialog()) else { return self.line = None };
        let mut area = ui.area().inset(theme::GAP);
        let place = if ui.is_portrait() { area } else { area.cut_right(area.w.min(360.0)) }.cut_bottom(64.0);
        ui.fill(place, theme::CONTROL_RADIUS, theme::SUNKEN);
        ui.outline(place, theme::CONTROL_RADIUS, 2.0, theme::GOLD);
        let inside: Rect = place.inset_xy(12.0, 0.0);
        ui.floating(|ui| {
            ui.two_lines(
                inside,
                (format!("{line}|"), Text::HEADING.verbatim()),
                (tr!("typed-how"), Text::CAPTION.quiet()),
            )
        });
    }
}
