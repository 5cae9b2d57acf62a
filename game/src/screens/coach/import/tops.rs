//! Where each row of a file's list starts. An unreadable game's row is as tall as its message needs.

use chess_core::pgn::{GameError, PgnGame};

use super::complaint;
use crate::screens::coach::row::{self, ROW};
use crate::ui::theme;

#[derive(Default)]
pub struct Tops {
    width: f32,
    /// Where the row after each one starts. Measuring is too slow to repeat for every frame.
    ends: Vec<f32>,
}

impl Tops {
    /// Measures the games that are new, or all of them if the width is.
    pub fn measure(&mut self, games: &[Result<PgnGame, GameError>], width: f32) {
        if std::mem::replace(&mut self.width, width) != width {
            self.ends.clear();
        }
        for game in &games[self.ends.len()..] {
            let height =
                game.as_ref().map_or_else(|error| row::wrapped_height(&complaint(error), width), |_| ROW);
            self.ends.push(self.of(self.ends.len()) + height + theme::GAP);
        }
    }

    pub fn of(&self, index: usize) -> f32 {
        index.checked_sub(1).map_or(0.0, |before| self.ends[before])
    }
}
