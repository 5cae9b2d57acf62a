//! The player's records in Knight Ride and Rogue Pawn.

use chess_core::ride::RunKind;
use chess_core::rogue::Run;
use nanoserde::{DeJson, SerJson};

use super::Day;

/// How many Daily Rides are remembered besides the last.
const EARLIER_DAILIES: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct RideRecords {
    pub runs: u32,
    pub best_classic: u32,
    pub best_gauntlet: u32,
    /// The last one that was scored.
    daily: Option<DailyRide>,
    /// In the order ridden, which is not that of their dates if the clock or the zone has changed.
    earlier_dailies: Vec<DailyRide>,
}

impl RideRecords {
    pub fn high_score(&self, kind: RunKind) -> u32 {
        match kind {
            RunKind::Gauntlet => self.best_gauntlet,
            RunKind::Classic => self.best_classic,
            RunKind::Daily => 0,
        }
    }
    /// The result that has spent this date's try.
    pub fn daily_of(&self, day: Day) -> Option<&DailyRide> {
        self.daily.iter().chain(&self.earlier_dailies).find(|ride| ride.day == day)
    }

    pub(crate) fn record_daily(&mut self, ride: DailyRide) {
        self.earlier_dailies.extend(self.daily.replace(ride));
        self.earlier_dailies.drain(..self.earlier_dailies.len().saturating_sub(EARLIER_DAILIES));
    }
}

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct DailyRide {
    pub day: Day,
    pub score: u32,
    /// For each level.
    pub stars: Vec<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct RogueRecords {
    pub runs: u32,
    pub wins: u32,
    pub most_boards: u32,
    /// The hardest rank won; 0 before the first win.
    pub best_rank: u32,
}

impl RogueRecords {
    /// Each win opens the rank above it.
    pub fn highest_open(&self) -> u8 {
        self.best_rank.saturating_add(1).min(Run::TOP_RANK.into()) as u8
    }
}
