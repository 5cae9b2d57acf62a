//! The figures of the player's games, by the date played.

use nanoserde::{DeJson, SerJson};

use super::Training;
use crate::profile::{Day, Ticket};

/// These bound the profile, which is rewritten whenever it changes.
const GAMES_KEPT: usize = 100;
const FIRST_WEEK_KEPT: usize = 30;
const RETIRED_KEPT: usize = 1_000;

/// Games further apart than this say little about each other.
const SEASON_DAYS: u32 = 90;

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct GameFigures {
    pub ticket: Ticket,
    /// When it was played. An undated game has day zero, and so counts as the oldest.
    pub day: Day,
    /// How many moves the player made. A save of format 1 has neither this nor the day.
    pub moves: u16,
    /// In whole percent.
    pub accuracy: u8,
    pub blunders: u8,
    /// One letter for each mistake that had a reason.
    pub weaknesses: String,
    /// How many moves left a knight, bishop, rook or queen to be won. A save of format 1 lacks it.
    pub hung: Option<u8>,
}

impl GameFigures {
    /// A shorter game is mostly opening, where anyone is accurate.
    pub const TELLING_MOVES: u16 = 10;

    pub fn is_telling(&self) -> bool {
        self.moves >= Self::TELLING_MOVES
    }

    /// Whether it shows how the player played on that day.
    pub fn is_form_on(&self, day: Day) -> bool {
        day.0.saturating_sub(self.day.0) <= SEASON_DAYS
    }
}

impl Training {
    /// Oldest first.
    pub fn games(&self) -> &[GameFigures] {
        &self.games
    }

    /// Those long enough to chart, oldest first.
    pub fn telling_games(&self) -> impl DoubleEndedIterator<Item = &GameFigures> {
        self.games.iter().filter(|game| game.is_telling())
    }

    /// The telling games of the seven days from the first that has a date.
    pub fn first_week(&self) -> impl Iterator<Item = &GameFigures> {
        let dated =
            || self.first_week.iter().chain(self.telling_games()).filter(|game| game.day != Day::default());
        let first = dated().map(|game| game.day).min().unwrap_or_default();
        dated().filter(move |game| game.day.0 - first.0 < 7)
    }

    pub fn figures(&self, ticket: Ticket) -> Option<&GameFigures> {
        self.games.iter().find(|game| game.ticket == ticket)
    }

    pub(crate) fn has_learned_from(&self, ticket: Ticket) -> bool {
        ticket <= self.forgotten || self.retired.contains(&ticket) || self.figures(ticket).is_some()
    }

    /// Adds a game's figures, or replaces them.
    pub fn put_game(&mut self, figures: GameFigures) {
        self.games.retain(|game| game.ticket != figures.ticket);
        self.games.push(figures);
        self.games.sort_by_key(|game| (game.day, game.ticket));
        if self.games.len() > GAMES_KEPT {
            let is_of_first_week = self.first_week().any(|game| game.ticket == self.games[0].ticket);
            let oldest = self.games.remove(0);
            self.retired.insert(oldest.ticket);
            self.first_week
                .extend((is_of_first_week && self.first_week.len() < FIRST_WEEK_KEPT).then_some(oldest));
        }
        if self.retired.len() > RETIRED_KEPT {
            self.forgotten = self.forgotten.max(self.retired.pop_first().unwrap_or_default());
        }
    }

    /// Dates no game later than `day`, on which one has just been played. Later dates came from a wrong clock.
    pub(crate) fn date_none_after(&mut self, day: Day) {
        self.games.iter_mut().for_each(|game| game.day = game.day.min(day));
    }
}
