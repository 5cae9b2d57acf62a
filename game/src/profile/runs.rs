//! The player's records in Knight Ride and Rogue Pawn.

use nanoserde::{DeJson, SerJson};

use super::Day;

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct RideRecords {
    pub runs: u32,
    pub best_classic: u32,
    pub best_gauntlet: u32,
    /// The latest one that was scored.
    pub daily: Option<DailyRide>,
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
