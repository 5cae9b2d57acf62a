//! A finished game, as the save keeps it under its ticket.

use chess_core::notation::{fen, uci};
use chess_core::rules::{Color, Game, Position};
use nanoserde::{DeJson, SerJson};

use crate::profile::Day;

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct GameRecord {
    pub day: Day,
    pub white: String,
    pub black: String,
    /// The player's side; `None` when two people played.
    pub player: Option<Side>,
    /// The bot's level; 0 if there was none.
    pub level: u8,
    pub line: Line,
    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub result: String,
    /// How it ended, in a word or two, such as `checkmate`.
    pub ending: String,
    /// The text of an assessment for each position from the start; empty where there is none yet.
    pub assessments: Vec<String>,
    /// The other PGN tags that an imported game came with, as names and values.
    pub tags: Vec<(String, String)>,
}

impl GameRecord {
    /// The `ending` of a game that was played elsewhere.
    pub const IMPORTED: &str = "imported";

    pub fn is_imported(&self) -> bool {
        self.ending == Self::IMPORTED
    }
}

/// A game's moves as text, for saves and jobs.
#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct Line {
    /// A FEN; empty for the usual position.
    start: String,
    /// UCI moves with spaces between them.
    moves: String,
}

impl Line {
    pub fn of(game: &Game) -> Line {
        let start =
            if *game.start() == Position::default() { String::new() } else { fen::write(game.start()) };
        Line { start, moves: uci::write_line(game.moves()) }
    }

    /// `None` if the text is no legal game.
    pub fn game(&self) -> Option<Game> {
        let mut game = Game::new(if self.start.is_empty() {
            Position::default()
        } else {
            fen::read(&self.start).ok()?
        });
        for text in self.moves.split_whitespace() {
            game.play_on(uci::read(game.position(), text).ok()?).ok()?;
        }
        Some(game)
    }
}

/// [`Color`], in a form that can be saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerJson, DeJson)]
pub enum Side {
    #[default]
    White,
    Black,
}

impl From<Color> for Side {
    fn from(color: Color) -> Side {
        if color == Color::White { Side::White } else { Side::Black }
    }
}

impl From<Side> for Color {
    fn from(side: Side) -> Color {
        if side == Side::White { Color::White } else { Color::Black }
    }
}
