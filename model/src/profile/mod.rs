//! All that the player has earned and chosen: the part of the save that must never be lost.
//!
//! To add a part, give it a file and a field below. Derive `Default`, `SerJson` and `DeJson` with
//! `#[nserde(default)]`, so that saves without it still open, and raise `save::VERSION` in a new release.

mod account;
mod calendar;
mod earnings;
mod history;
mod honours;
mod journey;
mod ladder;
mod onboarding;
mod outfit;
mod pool;
mod quests;
mod runs;
mod saved_account;
mod settings;
#[cfg(test)]
mod tests;
mod tickets;
mod training;

use gacha::Account;
use nanoserde::{DeJson, SerJson};

pub use calendar::{Calendar, Day, Now};
pub use earnings::{Earnings, Milestone};
pub use history::History;
pub use honours::Honours;
pub use journey::{DayLog, Journey, Mark};
pub use ladder::{Experience, Ladder};
pub use onboarding::Onboarding;
pub use outfit::{Look, Outfit};
pub use pool::{BANNER, catalog, role_of, set_of, skin_of};
pub use quests::{QuestLog, QuestProgress};
pub use runs::{DailyRide, RideRecords, RogueRecords};
use saved_account::SavedAccount;
pub use settings::{KnightFacing, Settings};
pub use tickets::{Ticket, Tickets};
pub use training::{Drill, GameFigures, Rating, Training};

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct Profile {
    #[nserde(proxy = "SavedAccount")]
    pub account: Account,
    /// Why each skin of the player's choice was earned, oldest first, until it is chosen.
    pub free_skins: Vec<Milestone>,
    /// How many of those may be a 5★: the ones that a save of format 1 had earned. `None` until the save is opened.
    pub(crate) five_star_choices: Option<usize>,
    /// How many of the latest pulls the player has yet to be shown.
    pub unseen_pulls: usize,
    pub outfit: Outfit,
    pub settings: Settings,
    pub onboarding: Onboarding,
    pub ladder: Ladder,
    pub ride: RideRecords,
    pub rogue: RogueRecords,
    pub calendar: Calendar,
    pub quests: QuestLog,
    pub earnings: Earnings,
    pub tickets: Tickets,
    pub history: History,
    pub training: Training,
    pub journey: Journey,
    pub honours: Honours,
}

impl Profile {
    pub fn new(seed: u64) -> Self {
        Self { account: Account::new(seed), ..Self::default() }
    }
}
