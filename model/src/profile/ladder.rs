//! The player's place among the bots. Levels run from 1.

use std::collections::BTreeMap;

use chess_core::bot::{BOTS, Bot};
use nanoserde::{DeJson, SerJson};

const TOP_LEVEL: u8 = BOTS.len() as u8;
const RUNGS_ALWAYS_OPEN: u8 = 3;
const LOSSES_BEFORE_RELIEF: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct Ladder {
    pub experience: Option<Experience>,
    /// The most earned against each bot, by its id.
    pub(crate) crowns_by_bot: BTreeMap<String, u8>,
    losses_in_a_row: u32,
}

/// How well the player says that they know chess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson)]
pub enum Experience {
    New,
    KnowsTheMoves,
    PlaysOften,
}

impl Experience {
    pub(crate) fn fitting_level(self) -> u8 {
        match self {
            Self::New => 1,
            Self::KnowsTheMoves => 2,
            Self::PlaysOften => 5,
        }
    }
}

impl Ladder {
    pub fn crowns(&self, level: u8) -> u8 {
        Bot::at(level).and_then(|bot| self.crowns_by_bot.get(bot.id)).map_or(0, |&crowns| crowns.min(3))
    }

    pub fn total_crowns(&self) -> u32 {
        (1..=TOP_LEVEL).map(|level| u32::from(self.crowns(level))).sum()
    }

    /// 0 before the first win.
    pub(crate) fn best_beaten(&self) -> u8 {
        (1..=TOP_LEVEL).rfind(|&level| self.crowns(level) > 0).unwrap_or(0)
    }

    pub fn next_level(&self) -> u8 {
        (self.best_beaten() + 1).max(self.experience.map_or(1, Experience::fitting_level)).min(TOP_LEVEL)
    }

    pub fn next_bot(&self) -> &'static Bot {
        &BOTS[usize::from(self.next_level()) - 1]
    }

    /// Every level up to this one can be played.
    pub fn highest_open(&self) -> u8 {
        (self.next_level() + RUNGS_ALWAYS_OPEN - 1).min(TOP_LEVEL)
    }

    /// Whether to offer a lower rung, or the same bot without its queen, at full pay.
    pub fn offers_relief(&self) -> bool {
        self.losses_in_a_row >= LOSSES_BEFORE_RELIEF
    }

    pub fn record_win(&mut self, level: u8, crowns: u8) {
        self.losses_in_a_row = 0;
        if let Some(bot) = Bot::at(level) {
            self.crowns_by_bot.insert(bot.id.to_owned(), crowns.max(self.crowns(level)));
        }
    }

    pub(crate) fn record_draw(&mut self) {
        self.losses_in_a_row = 0;
    }

    pub(crate) fn record_loss(&mut self) {
        self.losses_in_a_row = self.losses_in_a_row.saturating_add(1);
    }
}
