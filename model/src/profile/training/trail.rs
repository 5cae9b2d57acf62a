//! The puzzle rating and its recent past.

use chess_core::puzzle::Rating;
use nanoserde::{DeJson, SerJson};

const RATINGS_KEPT: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct Trail {
    /// Oldest first.
    pub points: Vec<u16>,
    results: u32,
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
}
