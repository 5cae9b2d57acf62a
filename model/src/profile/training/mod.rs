//! What the coach remembers: drills, puzzles, and the figures of recent games.

mod drills;
mod figures;
mod glicko;
mod match_rating;
#[cfg(test)]
mod tests;
mod trail;

use std::collections::BTreeSet;

use nanoserde::{DeJson, SerJson};

use super::{Day, Ticket};
pub use drills::Drill;
pub use figures::GameFigures;
use match_rating::MatchRating;
pub use match_rating::Rating;
use trail::Trail;

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct Training {
    /// Oldest first.
    pub drills: Vec<Drill>,
    drill_day: Day,
    drills_asked: u32,
    /// The player's latest reviewed games, in the order that they were played.
    games: Vec<GameFigures>,
    /// The games of the first week that have left `games`.
    first_week: Vec<GameFigures>,
    /// Games that have left `games`, and must not be learned from again.
    retired: BTreeSet<Ticket>,
    /// Every game up to this one counts as retired.
    forgotten: Ticket,
    pub match_rating: MatchRating,
    pub puzzle_rating: Trail,
    /// The ids of the puzzles that have been set. Only a first try is rated and paid.
    pub puzzles_seen: BTreeSet<u32>,
    pub puzzles_solved: u32,
    pub puzzle_streak: u32,
    /// The ids of the puzzles that were missed, each with the day on which that was. Oldest first.
    pub puzzles_missed: Vec<(u32, Day)>,
    /// The most puzzles solved before three strikes.
    pub best_run: u32,
    /// The player's name in the last game that they imported.
    pub import_name: String,
}

impl Training {
    /// Brings back the drills that a wrong clock put off. Call it whenever the date is read.
    pub fn follow_clock(&mut self, today: Day) {
        for drill in &mut self.drills {
            let mut schedule = drill.schedule();
            schedule.follow_clock(today.0);
            drill.reschedule(schedule);
        }
    }

    /// Takes out all that came from a game: its figures, its part in the rating, and drills that no other game gave.
    pub(crate) fn forget_game(&mut self, ticket: Ticket) {
        self.games.retain(|game| game.ticket != ticket);
        self.first_week.retain(|game| game.ticket != ticket);
        self.retired.remove(&ticket);
        self.match_rating.withdraw(ticket);
        self.drills.retain(|drill| drill.games != [ticket]);
        self.drills.iter_mut().for_each(|drill| drill.games.retain(|&game| game != ticket));
    }
}
