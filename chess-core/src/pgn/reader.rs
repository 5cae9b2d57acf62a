//! The games of a file, one at a time.

use std::task::Poll;

use super::file::{FileError, text_of};
use super::lexer::{Cursor, Lexer};
use super::scan::Scan;
use super::{GameError, PgnGame};

/// The games of a file, read in steps so that a caller can spread a large file over many frames.
#[derive(Clone, Debug)]
pub struct Reader {
    text: String,
    cursor: Cursor,
    scan: Scan,
    games_read: usize,
}

impl Reader {
    /// The most moves, numbers, marks and other words that one step reads.
    pub const WORDS_PER_STEP: usize = 2_000;

    /// Starts on a file's bytes.
    ///
    /// # Errors
    /// If the file is too large or is not text.
    pub fn new(bytes: &[u8]) -> Result<Self, FileError> {
        Ok(Self { text: text_of(bytes)?, cursor: Cursor::START, scan: Scan::default(), games_read: 0 })
    }

    /// How much of the file has been read, from 0 to 1.
    pub fn progress(&self) -> f32 {
        if self.text.is_empty() { 1.0 } else { self.cursor.offset as f32 / self.text.len() as f32 }
    }

    /// What [`Iterator::next`] gives, or `Pending` if the game is too long for one step.
    pub fn step(&mut self) -> Poll<Option<Result<PgnGame, GameError>>> {
        let mut lexer = Lexer::new(&self.text, self.cursor);
        let game = self.scan.run(&mut lexer, Self::WORDS_PER_STEP);
        self.cursor = lexer.cursor;
        self.games_read += usize::from(matches!(game, Poll::Ready(Some(_))));
        game.map_err(|fault| GameError { game: self.games_read, fault })
    }
}

impl Iterator for Reader {
    type Item = Result<PgnGame, GameError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Poll::Ready(game) = self.step() {
                return game;
            }
        }
    }
}
