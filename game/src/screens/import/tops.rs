//! Where each row of a file's list starts. An unreadable game's row is as tall as its message needs.

use chess_core::pgn::{GameError, PgnGame};

use super::unreadable_row;
use crate::parts::ROW;
use crate::ui::{Ui, theme};

#[derive(Default)]
pub struct Tops {
    /// The width and the page that they were measured for.
    measured: (f32, usize),
    /// Where the row after each one starts. Measuring is too slow to repeat for every frame.
    ends: Vec<f32>,
}

impl Tops {
    /// Measures the games that are new, or all of them if the width or the page is.
    pub fn measure(&mut self, ui: &mut Ui, games: &[Result<PgnGame, GameError>], width: f32, skipped: usize) {
        if std::mem::replace(&mut self.measured, (width, skipped)) != (width, skipped) {
            self.ends.clear();
        }
        for game in &games[self.ends.len()..] {
            let height = game.as_ref().map_or_else(|error| unreadable_row(error).height(ui, width), |_| ROW);
            self.ends.push(self.of(self.ends.len()) + height + theme::GAP);
        }
    }

    pub fn of(&self, index: usize) -> f32 {
        index.checked_sub(1).map_or(0.0, |before| self.ends[before])
    }
}
