//! A rating and its recent past.

use chess_core::puzzle::Rating;
use nanoserde::{DeJson, SerJson};

use crate::profile::Ticket;

const RATINGS_KEPT: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct Trail {
    /// Oldest first.
    pub points: Vec<u16>,
    results: u32,
    /// The games behind the last points, each with its opponent's rating and its score, for working them out again.
    games: Vec<(Ticket, u16, f32)>,
}

impl Trail {
    /// `first` stands in until there is a result.
    pub fn rating(&self, first: u16) -> Rating {
        Rating { points: self.points.last().copied().unwrap_or(first), results: self.results }
    }

    /// Takes a score from 0 to 1 against `opponent`, and returns the change.
    pub fn record(&mut self, first: u16, opponent: u16, score: f32) -> i32 {
        let before = self.rating(first);
        let after = before.after(opponent, score);
        self.points.extend(self.points.is_empty().then_some(first).into_iter().chain([after.points]));
        self.points.drain(..self.points.len().saturating_sub(RATINGS_KEPT));
        self.results = after.results;
        i32::from(after.points) - i32::from(before.points)
    }

    /// Like [`Trail::record`], for a result that can be withdrawn.
    pub(crate) fn record_game(&mut self, ticket: Ticket, first: u16, opponent: u16, score: f32) {
        self.record(first, opponent, score);
        self.games.push((ticket, opponent, score));
        self.games.drain(..self.games.len().saturating_sub(RATINGS_KEPT - 1));
    }

    pub fn rests_on(&self, ticket: Ticket) -> bool {
        self.games.iter().any(|game| game.0 == ticket)
    }

    /// Makes the rating what it would be without this game.
    pub(super) fn withdraw(&mut self, ticket: Ticket) {
        let Some(index) = self.games.iter().position(|game| game.0 == ticket) else { return };
        let undone = self.games.split_off(index);
        self.points.truncate(self.points.len().saturating_sub(undone.len()).max(1));
        self.results = self.results.saturating_sub(undone.len() as u32);
        let first = self.points.last().copied().unwrap_or_default();
        if self.results == 0 {
            self.points.clear();
        }
        for &(ticket, opponent, score) in &undone[1..] {
            self.record_game(ticket, first, opponent, score);
        }
    }
}
