//! The games of a file, one at a time.

use super::file::{FileError, text_of};
use super::lexer::Cursor;
use super::{GameError, PgnGame, scan};

/// The games of a file, read one at a time so that a caller can spread a large file over many frames.
#[derive(Clone, Debug)]
pub struct Reader {
    text: String,
    cursor: Cursor,
    games_read: usize,
}

impl Reader {
    /// Starts on a file's bytes.
    ///
    /// # Errors
    /// If the file is too large or is not text.
    pub fn new(bytes: &[u8]) -> Result<Self, FileError> {
        Ok(Self { text: text_of(bytes)?, cursor: Cursor::START, games_read: 0 })
    }

    /// How much of the file has been read, from 0 to 1.
    pub fn progress(&self) -> f32 {
        if self.text.is_empty() { 1.0 } else { self.cursor.offset as f32 / self.text.len() as f32 }
    }
}

impl Iterator for Reader {
    type Item = Result<PgnGame, GameError>;

    fn next(&mut self) -> Option<Self::Item> {
        let (game, cursor) = scan::next_game(&self.text, self.cursor);
        self.cursor = cursor;
        let game = game?;
        self.games_read += 1;
        Some(game.map_err(|fault| GameError { game: self.games_read, fault }))
    }
}
