//! One game of a PGN file.

use std::fmt;

use super::remark::Remark;
use crate::rules::{Color, Game, Move, Position};

/// A game's result. It displays as PGN writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    /// `1-0`
    WhiteWins,
    /// `0-1`
    BlackWins,
    /// `1/2-1/2`
    Draw,
    /// `*`
    Unknown,
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::WhiteWins => "1-0",
            Self::BlackWins => "0-1",
            Self::Draw => "1/2-1/2",
            Self::Unknown => "*",
        })
    }
}

/// A game's tags, main line, notes and result. Every move of the main line is legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PgnGame {
    /// Those of its main line, in which its variations are read too.
    pub(super) letters: crate::notation::Letters,
    pub(super) tags: Vec<(String, String)>,
    pub(super) start: Position,
    /// `None` is a null move.
    pub(super) line: Vec<Option<Move>>,
    /// Each with the number of main-line plies before it.
    pub(super) remarks: Vec<(usize, Remark)>,
    pub(super) result: GameResult,
}

impl PgnGame {
    /// The value of a tag, whatever the case of its name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    /// Every tag's name and value, in alphabetical order.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The result that the file gives.
    pub fn result(&self) -> GameResult {
        self.result
    }

    /// The length of the main line, null moves included.
    pub fn plies(&self) -> usize {
        self.line.len()
    }

    /// The game up to its first null move, if it has one: what follows that is no longer chess.
    pub fn game(&self) -> Game {
        replay(self.start.clone(), self.line.iter().map_while(|&ply| ply))
    }

    /// The game from its last null move on, which is all of it if it has none. It ends in the final position.
    pub fn last_stretch(&self) -> Game {
        let resumes = self.line.iter().rposition(Option::is_none).map_or(0, |pass| pass + 1);
        let (before, after) = self.line.split_at(resumes);
        let start = before.iter().fold(self.start.clone(), |position, ply| match *ply {
            Some(mv) => position.after(mv),
            None => after_pass(&position).unwrap_or(position),
        });
        replay(start, after.iter().flatten().copied())
    }
}

fn replay(start: Position, moves: impl Iterator<Item = Move>) -> Game {
    let mut game = Game::new(start);
    for mv in moves {
        game.play_on(mv).expect("the reader keeps only legal moves");
    }
    game
}

/// A written null move takes a turn, so it advances both of the FEN's counters.
pub(super) fn after_pass(position: &Position) -> Option<Position> {
    let fen = position.passed()?.to_string();
    let board = fen.rsplitn(3, ' ').last()?;
    let number = position.move_number() + u32::from(position.turn() == Color::Black);
    format!("{board} {} {number}", position.halfmove_clock() + 1).parse().ok()
}
