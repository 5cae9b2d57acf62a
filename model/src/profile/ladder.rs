//! The player's place among the opponents.

use std::collections::BTreeMap;

use chess_core::bot::{BOTS, Bot};
use nanoserde::{DeJson, SerJson};

use super::{Profile, Rating};

const LOSSES_BEFORE_RELIEF: u32 = 3;
/// With no character this near to the player's rating, Echo is the nearest opponent.
const NEAR_ENOUGH: u16 = 75;

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct Ladder {
    pub experience: Option<Experience>,
    /// The rating that the player stated, or that their placement suggests.
    pub guess: Option<u16>,
    /// The most earned against each character, by its id.
    pub(crate) crowns_by_bot: BTreeMap<String, u8>,
    losses_in_a_row: u32,
    pub(crate) coached_matches: u32,
}

/// How well the player says that they know chess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson)]
pub enum Experience {
    New,
    KnowsTheMoves,
    PlaysOften,
}

impl Ladder {
    pub fn crowns(&self, bot: Bot) -> u8 {
        self.crowns_by_bot.get(bot.id).map_or(0, |&crowns| crowns.min(3))
    }

    pub fn total_crowns(&self) -> u32 {
        BOTS.into_iter().map(|bot| u32::from(self.crowns(bot))).sum()
    }

    /// The rating of the strongest character beaten; 0 before the first.
    pub(crate) fn best_beaten(&self) -> u16 {
        BOTS.into_iter().rfind(|&bot| self.crowns(bot) > 0).map_or(0, |bot| bot.rating)
    }

    /// Whether to offer a weaker opponent, or the same one without its queen, at full pay.
    pub fn offers_relief(&self) -> bool {
        self.losses_in_a_row >= LOSSES_BEFORE_RELIEF
    }

    pub fn record_win(&mut self, bot: Bot, crowns: u8) {
        self.losses_in_a_row = 0;
        if bot.is_character() {
            self.crowns_by_bot.insert(bot.id.to_owned(), crowns.max(self.crowns(bot)));
        }
    }

    pub(crate) fn record_draw(&mut self) {
        self.losses_in_a_row = 0;
    }

    pub(crate) fn record_loss(&mut self) {
        self.losses_in_a_row = self.losses_in_a_row.saturating_add(1);
    }
}

impl Profile {
    /// Until there is a rated match, it is a guess from what the player said and whom they have beaten.
    pub fn rating(&self) -> Rating {
        let said = match self.ladder.experience {
            None | Some(Experience::New) => 250,
            Some(Experience::KnowsTheMoves) => 500,
            Some(Experience::PlaysOften) => 1200,
        };
        self.training.match_rating.rating(self.ladder.guess.unwrap_or(said).max(self.ladder.best_beaten()))
    }

    /// The opponent nearest to the player's rating.
    pub fn next_opponent(&self) -> Bot {
        let rating = self.rating().points.max(BOTS[0].rating);
        let nearest = BOTS.into_iter().min_by_key(|bot| bot.rating.abs_diff(rating));
        nearest.filter(|bot| bot.rating.abs_diff(rating) <= NEAR_ENOUGH).unwrap_or(Bot::echo(rating))
    }

    /// Whether the next match is coached: as the player last chose, or else if it is one of their first.
    pub fn wants_coach(&self) -> bool {
        let first = if self.ladder.experience == Some(Experience::PlaysOften) { 1 } else { 3 };
        self.settings.coached.unwrap_or(!self.rating().is_measured && self.ladder.coached_matches < first)
    }
}
