//! What the coach remembers: drills, puzzles, the figures of recent games, and lessons.

use std::collections::BTreeSet;

use chess_core::puzzle::Rating;
use chess_core::review::{DRILLS_PER_DAY, Schedule};
use nanoserde::{DeJson, SerJson};

use super::{Day, Ticket};
use crate::record::Line;

/// These bound the profile, which is rewritten whenever it changes.
const GAMES_KEPT: usize = 100;
const DRILLS_KEPT: usize = 120;
const RATINGS_KEPT: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct Training {
    /// Oldest first.
    pub drills: Vec<Drill>,
    drill_day: Day,
    drills_asked: u32,
    /// The player's latest reviewed games, oldest first.
    games: Vec<GameFigures>,
    /// Games up to this one have left `games`, and must not be learned from again.
    forgotten: Ticket,
    pub match_rating: Trail,
    pub puzzle_rating: Trail,
    /// The ids of the puzzles that have been set. Only a first try is rated and paid.
    pub puzzles_seen: BTreeSet<u32>,
    pub puzzles_solved: u32,
    pub puzzle_streak: u32,
    pub lessons_done: BTreeSet<String>,
    /// The player's name in the last game that they imported.
    pub import_name: String,
}

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct GameFigures {
    pub ticket: Ticket,
    /// In whole percent.
    pub accuracy: u8,
    pub blunders: u8,
    /// One letter for each mistake that had a reason.
    pub weaknesses: String,
}

/// A mistake that comes back until it is learned.
#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct Drill {
    /// The last few moves of the game, ending in the mistake.
    pub line: Line,
    /// The review's assessments of the positions before and after the mistake.
    pub before: String,
    pub after: String,
    pub opponent: String,
    stage: u8,
    best_stage: u8,
    due: Day,
}

impl Drill {
    pub fn new(line: Line, [before, after]: [String; 2], opponent: String, today: Day) -> Drill {
        let mut drill = Drill { line, before, after, opponent, ..Drill::default() };
        drill.reschedule(Schedule::new(today.0));
        drill
    }

    pub fn schedule(&self) -> Schedule {
        Schedule { stage: self.stage, best_stage: self.best_stage, due: self.due.0 }
    }

    pub fn reschedule(&mut self, schedule: Schedule) {
        (self.stage, self.best_stage, self.due) = (schedule.stage, schedule.best_stage, Day(schedule.due));
    }
}

/// A rating and its recent past.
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

impl Training {
    pub fn games(&self) -> &[GameFigures] {
        &self.games
    }

    pub fn figures(&self, ticket: Ticket) -> Option<&GameFigures> {
        self.games.iter().find(|game| game.ticket == ticket)
    }

    pub fn has_learned_from(&self, ticket: Ticket) -> bool {
        ticket <= self.forgotten || self.figures(ticket).is_some()
    }

    pub fn add_game(&mut self, figures: GameFigures) {
        self.games.insert(self.games.partition_point(|game| game.ticket < figures.ticket), figures);
        if self.games.len() > GAMES_KEPT {
            self.forgotten = self.games.remove(0).ticket;
        }
    }

    /// When there are too many, a learned drill makes room, or failing that the oldest of the least practised.
    pub fn add_drill(&mut self, drill: Drill) {
        if self.drills.iter().any(|old| old.line == drill.line) {
            return;
        }
        let keep = |index: &usize| Some(self.drills[*index].stage).filter(|&stage| stage < Schedule::STAGES);
        if let Some(index) =
            (0..self.drills.len()).min_by_key(keep).filter(|_| self.drills.len() >= DRILLS_KEPT)
        {
            self.drills.remove(index);
        }
        self.drills.push(drill);
    }

    /// The drills to ask today, by index. Those nearest to being learned come first.
    pub fn due_drills(&self, today: Day) -> Vec<usize> {
        let asked = if today == self.drill_day { self.drills_asked as usize } else { 0 };
        let mut due: Vec<usize> =
            (0..self.drills.len()).filter(|&index| self.drills[index].schedule().is_due(today.0)).collect();
        due.sort_by_key(|&index| (u8::MAX - self.drills[index].stage, self.drills[index].due));
        due.truncate(DRILLS_PER_DAY.saturating_sub(asked));
        due
    }

    pub fn count_drill_asked(&mut self, today: Day) {
        self.drills_asked = if today == self.drill_day { self.drills_asked.saturating_add(1) } else { 1 };
        self.drill_day = today;
    }
}
