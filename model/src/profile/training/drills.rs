//! The player's drills, and which of them are due.

use chess_core::review::{DRILLS_PER_DAY, Schedule};
use nanoserde::{DeJson, SerJson};

use super::Training;
use crate::profile::{Day, Ticket};
use crate::record::{Line, Name};

/// These bound the profile, which is rewritten whenever it changes.
const DRILLS_KEPT: usize = 120;
const GAMES_PER_DRILL: usize = 8;
const PRACTICE_DRILLS: usize = 5;

/// A mistake that comes back until it is learned.
#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct Drill {
    /// The last few moves of the game, ending in the mistake.
    pub line: Line,
    /// The review's assessments of the positions before and after the mistake.
    pub before: String,
    pub after: String,
    pub against: Option<Name>,
    /// The latest games in which it was made. A save of format 1 names none.
    pub games: Vec<Ticket>,
    stage: u8,
    best_stage: u8,
    due: Day,
}

impl Drill {
    pub fn new(line: Line, [before, after]: [String; 2], against: Option<Name>, today: Day) -> Drill {
        let mut drill = Drill { line, before, after, against, ..Drill::default() };
        drill.reschedule(Schedule::new(today.0));
        drill
    }

    pub fn schedule(&self) -> Schedule {
        Schedule { stage: self.stage, best_stage: self.best_stage, due: self.due.0 }
    }

    pub(crate) fn reschedule(&mut self, schedule: Schedule) {
        (self.stage, self.best_stage, self.due) = (schedule.stage, schedule.best_stage, Day(schedule.due));
    }
}

impl Training {
    /// When there are too many, a learned drill makes room, or failing that the oldest of the least practised.
    pub(crate) fn add_drill(&mut self, drill: Drill, game: Ticket) {
        if let Some(old) = self.drills.iter_mut().find(|old| old.line == drill.line) {
            old.games.push(game);
            old.games.drain(..old.games.len().saturating_sub(GAMES_PER_DRILL));
            return;
        }
        let keep = |index: &usize| Some(self.drills[*index].stage).filter(|&stage| stage < Schedule::STAGES);
        if let Some(index) =
            (0..self.drills.len()).min_by_key(keep).filter(|_| self.drills.len() >= DRILLS_KEPT)
        {
            self.drills.remove(index);
        }
        self.drills.push(Drill { games: vec![game], ..drill });
    }

    /// The drills to ask today, by index. Those nearest to being learned come first.
    pub fn due_drills(&self, today: Day) -> Vec<usize> {
        let mut due: Vec<usize> =
            (0..self.drills.len()).filter(|&index| self.drills[index].schedule().is_due(today.0)).collect();
        due.sort_by_key(|&index| (u8::MAX - self.drills[index].stage, self.drills[index].due));
        due.truncate(DRILLS_PER_DAY.saturating_sub(self.drills_asked(today)));
        due
    }

    pub fn drills_asked(&self, today: Day) -> usize {
        if today == self.drill_day { self.drills_asked as usize } else { 0 }
    }

    /// Today's, or the latest for practice if none is due.
    pub fn next_drills(&self, today: Day) -> impl Iterator<Item = &Drill> {
        let due = self.due_drills(today);
        let latest = self.drills.iter().rev().take(if due.is_empty() { PRACTICE_DRILLS } else { 0 });
        due.into_iter().map(|index| &self.drills[index]).chain(latest)
    }

    pub(crate) fn count_drill_asked(&mut self, today: Day) {
        self.drills_asked = if today == self.drill_day { self.drills_asked.saturating_add(1) } else { 1 };
        self.drill_day = today;
    }
}
