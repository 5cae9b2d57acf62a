//! What is agreed before a match.

use chess_core::bot::Bot;
use chess_core::rules::{Color, Position};

use super::Clock;
use crate::honours::Feat;
use crate::profile::Profile;

const FIRST_AS_WHITE: u32 = 3;

#[derive(Clone)]
pub struct Terms {
    pub opponent: Opponent,
    /// `None` leaves it to chance.
    pub side: Option<Color>,
    pub clock: Option<Clock>,
    pub setup: Setup,
    /// The coach speaks up during it. Only a match against a bot can be.
    pub is_coached: bool,
}

impl Terms {
    /// Against the opponent nearest to the player's rating, with no clock. After the first few, colours take turns.
    pub fn next(profile: &Profile) -> Terms {
        let (opponent, is_coached) = (Opponent::Bot(profile.next_opponent()), profile.wants_coach());
        let played = Feat::Matches.count(profile);
        let side = if played >= FIRST_AS_WHITE && played % 2 == 1 { Color::Black } else { Color::White };
        Terms { opponent, side: Some(side), clock: None, setup: Setup::Usual, is_coached }
    }
}

#[derive(Clone, Copy)]
pub enum Opponent {
    Bot(Bot),
    /// Someone at the same device.
    Friend,
}

impl Opponent {
    pub fn bot(self) -> Option<Bot> {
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
    From(Box<Position>),
    Weekly(crate::weekly::Week),
}
