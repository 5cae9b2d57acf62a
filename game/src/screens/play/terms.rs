//! What is agreed before a match.

use chess_core::rules::{Color, Position};

use super::clock::Clock;
use crate::profile::Profile;

#[derive(Clone)]
pub struct Terms {
    /// The bot's level; 0 for two players.
    pub level: u8,
    /// `None` leaves it to chance.
    pub side: Option<Color>,
    pub clock: Option<Clock>,
    pub start: Start,
}

impl Terms {
    /// White against the next bot on the ladder, with no clock.
    pub fn next(profile: &Profile) -> Terms {
        Terms {
            level: profile.ladder.next_level(),
            side: Some(Color::White),
            clock: None,
            start: Start::Usual,
        }
    }
}

#[derive(Clone)]
pub enum Start {
    Usual,
    /// The bot gives its queen.
    QueenOdds,
    From(Position),
}
