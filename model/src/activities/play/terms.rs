//! What is agreed before a match.

use chess_core::bot::Bot;
use chess_core::rules::{Color, Position};

use super::Clock;
use crate::profile::Profile;

#[derive(Clone)]
pub struct Terms {
    pub opponent: Opponent,
    /// `None` leaves it to chance.
    pub side: Option<Color>,
    pub clock: Option<Clock>,
    pub setup: Setup,
}

impl Terms {
    /// White against the next bot on the ladder, with no clock.
    pub fn next(profile: &Profile) -> Terms {
        let opponent = Opponent::Bot(profile.ladder.next_bot());
        Terms { opponent, side: Some(Color::White), clock: None, setup: Setup::Usual }
    }
}

#[derive(Clone, Copy)]
pub enum Opponent {
    Bot(&'static Bot),
    /// Someone at the same device.
    Friend,
}

impl Opponent {
    pub fn bot(self) -> Option<&'static Bot> {
        match self {
            Opponent::Bot(bot) => Some(bot),
            Opponent::Friend => None,
        }
    }
}

#[derive(Clone)]
pub enum Setup {
    Usual,
    /// The bot gives its queen.
    QueenOdds,
    From(Position),
}
