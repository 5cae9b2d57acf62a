//! How far the player has come on the Journey, and what they have done today.

use std::collections::{BTreeMap, BTreeSet};

use chess_core::review::Schedule;
use nanoserde::{DeJson, SerJson};

use super::Day;

const RESULTS_KEPT: usize = 10;
const DAYS_KEPT: usize = 70;

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct Journey {
    /// By the id of the stop.
    pub marks: BTreeMap<String, Mark>,
    /// The index of the chapter that the player was placed in; `None` until they have said or shown what they know.
    pub start: Option<usize>,
    /// Whether each position was solved, in a placement that is under way.
    pub placement: Option<Vec<bool>>,
    pub today: DayLog,
    pub last_refresher: Day,
    /// The latest puzzles of each skill, by the id of its chapter: `+` for one solved and `-` for one missed.
    results: BTreeMap<String, String>,
    /// The ids of the repertoires that the player has chosen.
    pub repertoires: BTreeSet<String>,
    /// The stage, best stage and due day of each opening line that has been played, by its moves.
    lines: BTreeMap<String, (u8, u8, Day)>,
    /// The latest days on which something was finished.
    pub days: BTreeSet<Day>,
}

/// What a stop has earned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerJson, DeJson)]
#[nserde(default)]
pub struct Mark {
    /// The most ever.
    pub stars: u8,
    /// A lesson from before the Journey counts as done, and has yet to pay.
    pub is_paid: bool,
    /// When it was last finished.
    pub day: Day,
}

/// What has been finished since the day began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerJson, DeJson)]
#[nserde(default)]
pub struct DayLog {
    pub stops: u32,

    pub puzzles: u32,
    pub lines: u32,
    pub matches: u32,
    pub reviews: u32,
    /// Whether the daily puzzle has had a wrong try or help, and whether it has been finished.
    pub is_daily_flawed: bool,
    pub is_daily_done: bool,
}

impl Journey {
    /// The share of a skill's latest puzzles that were solved, and how many those are.
    pub fn results(&self, chapter: &str) -> (f32, usize) {
        let results = self.results.get(chapter).map_or("", String::as_str);
        (results.matches('+').count() as f32 / results.len().max(1) as f32, results.len())
    }

    pub fn record_result(&mut self, chapter: &str, is_solved: bool) {
        let results = self.results.entry(chapter.to_owned()).or_default();
        let older = results.chars().skip((results.chars().count() + 1).saturating_sub(RESULTS_KEPT));
        *results = older.chain([if is_solved { '+' } else { '-' }]).collect();
    }

    /// `None` for a line that has never been played.
    pub fn schedule(&self, line: &str, today: Day) -> Option<Schedule> {
        let &(stage, best_stage, Day(due)) = self.lines.get(line)?;
        let mut schedule = Schedule { stage, best_stage, due };
        schedule.follow_clock(today.0);
        Some(schedule)
    }

    pub(crate) fn reschedule(&mut self, line: &str, schedule: Schedule) {
        self.lines.insert(line.to_owned(), (schedule.stage, schedule.best_stage, Day(schedule.due)));
    }

    /// Counts today as played, and gives its log to add to.
    pub(crate) fn log(&mut self, today: Day) -> &mut DayLog {
        self.days.retain(|&day| day <= today);
        self.days.insert(today);
        if self.days.len() > DAYS_KEPT {
            self.days.pop_first();
        }
        &mut self.today
    }
}
