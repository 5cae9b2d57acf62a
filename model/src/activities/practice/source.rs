//! Where exercises come from, and what their results are worth there.

use assets::journey::{Item, Lesson, Repertoire};
use chess_core::exercise::Exercise;
use chess_core::puzzle::{Puzzle, Theme};

use super::{Challenge, Drills, Ending, OpeningLine, Puzzles, Sitting, Syllabus};
use crate::Shared;
use crate::journey::{self, LINES_A_DAY, PUZZLES_A_DAY, Plan, Task};
use crate::rewards::Payout;

/// What to practise.
#[derive(Clone, Copy, Debug)]
pub enum Training {
    /// The puzzle in progress, unless another theme is asked for.
    Puzzles(Option<Theme>),
    /// The few on the weakest skill that the day's plan has.
    PlannedPuzzles,
    DailyPuzzle,
    Strikes,
    /// Today's drills, or the latest ones for practice if none is due.
    Drills,
    Study(Syllabus),
    Ending(&'static Lesson),
    /// The lines of one repertoire, or else the few that the day's plan has.
    Lines(Option<&'static Repertoire>),
}

pub enum Source {
    Puzzles(Box<Puzzles>),
    Challenge(Box<Challenge>),
    Drills(Box<Drills>),
    Sitting(Box<Sitting>),
    Ending(Box<Ending>),
    Line(OpeningLine),
}

impl Source {
    pub(super) fn open(shared: &mut Shared, training: Training) -> Option<Source> {
        Some(match training {
            Training::Puzzles(theme) => {
                let resumed =
                    Puzzles::resume(shared).filter(|puzzles| theme.is_none() || puzzles.theme() == theme);
                Source::Puzzles(resumed.unwrap_or_else(|| Puzzles::next(shared, theme)).into())
            }
            Training::PlannedPuzzles => {
                let themes: Vec<Theme> =
                    journey::weakest_skill(&shared.profile, shared.today()).themes().collect();
                // The last is of any theme, since nobody names the theme in a game.
                let themes = if shared.profile.journey.today.puzzles + 1 == PUZZLES_A_DAY {
                    Vec::new()
                } else {
                    themes
                };
                let turn = shared.today().0.wrapping_add(shared.profile.journey.today.puzzles) as usize;
                let mut source =
                    Source::open(shared, Training::Puzzles(themes.get(turn % themes.len().max(1)).copied()))?;
                if let Source::Puzzles(puzzles) = &mut source {
                    puzzles.is_planned = true;
                }
                source
            }
            Training::DailyPuzzle => Source::Challenge(Challenge::daily(shared)?.into()),
            Training::Strikes => Source::Challenge(Challenge::of_run(shared)?.into()),
            Training::Drills => Source::Drills(Drills::today(shared)?.into()),
            Training::Study(syllabus) => Source::Sitting(Sitting::begin(shared, syllabus)?.into()),
            Training::Ending(lesson) => Source::Ending(Ending::deal(shared, lesson)?.into()),
            Training::Lines(only) => Source::Line(OpeningLine::deal(shared, only)?),
        })
    }

    /// Whether another exercise follows this one, once it is over.
    pub fn has_next(&self, shared: &Shared) -> bool {
        let log = shared.profile.journey.today;
        match self {
            Source::Puzzles(puzzles) => !puzzles.is_planned || log.puzzles < PUZZLES_A_DAY,
            Source::Challenge(challenge) => challenge.has_next(),
            Source::Drills(drills) => drills.current + 1 < drills.all.len(),
            Source::Sitting(sitting) => sitting.result.is_none(),
            Source::Ending(_) => true,
            Source::Line(line) => {
                let is_open =
                    |plan: Plan| plan.steps.iter().any(|step| step.task == Task::Lines && !step.is_done);
                !line.is_planned || log.lines < LINES_A_DAY && is_open(Plan::of(shared))
            }
        }
    }

    pub(super) fn next(&self, shared: &mut Shared) -> Option<Source> {
        let training = match self {
            _ if !self.has_next(shared) => return None,
            Source::Drills(drills) => return drills.next().map(Box::new).map(Source::Drills),
            Source::Sitting(sitting) => return sitting.next(shared).map(Box::new).map(Source::Sitting),
            Source::Puzzles(puzzles) if puzzles.is_planned => Training::PlannedPuzzles,
            Source::Puzzles(puzzles) => Training::Puzzles(puzzles.theme()),
            Source::Challenge(_) => Training::Strikes,
            Source::Ending(ending) => Training::Ending(ending.lesson),
            Source::Line(line) => Training::Lines(Some(line.repertoire).filter(|_| !line.is_planned)),
        };
        Source::open(shared, training)
    }

    /// As far as it has been solved, and whether it is flawed already.
    pub(super) fn exercise(&self, shared: &Shared) -> (Exercise, bool) {
        match self {
            Source::Puzzles(puzzles) => (puzzles.exercise(), puzzles.is_flawed()),
            Source::Challenge(challenge) => (
                challenge.puzzle.exercise(),
                challenge.run.is_none() && shared.profile.journey.today.is_daily_flawed,
            ),
            Source::Drills(drills) => (drills.exercise(), false),
            Source::Sitting(sitting) => {
                (sitting.item.read().expect("a test reads every exercise"), sitting.is_flawed())
            }
            Source::Ending(ending) => (ending.exercise.clone(), false),
            Source::Line(line) => (line.exercise(), false),
        }
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        match self {
            Source::Puzzles(puzzles) => Some(&puzzles.puzzle),
            Source::Challenge(challenge) => Some(&challenge.puzzle),
            _ => None,
        }
    }

    /// The Journey's exercise that it sets, with its lesson if it has one.
    pub fn item(&self) -> Option<(Item, Option<&'static Lesson>)> {
        match self {
            Source::Sitting(sitting) => Some((sitting.item, sitting.lesson())),
            Source::Ending(ending) => Some((ending.item, Some(ending.lesson))),
            _ => None,
        }
    }

    /// There are no hints, and a wrong try ends the exercise.
    pub fn is_one_try(&self) -> bool {
        match self {
            Source::Challenge(challenge) => challenge.run.is_some(),
            Source::Sitting(sitting) => sitting.lesson().is_none(),
            _ => false,
        }
    }

    /// A wrong try, or help. Only the first of an exercise counts against a rating or a schedule.
    pub(super) fn flaw(&mut self, shared: &mut Shared, is_first: bool, is_wrong: bool) {
        match self {
            Source::Sitting(sitting) => sitting.flaw(shared, is_wrong),
            _ if !is_first => {}
            Source::Puzzles(puzzles) => puzzles.miss(shared),
            Source::Challenge(challenge) => {
                shared.profile.journey.today.is_daily_flawed |= challenge.run.is_none()
            }
            Source::Drills(drills) => drills.miss(shared),
            Source::Line(line) => line.miss(shared),
            Source::Ending(_) => {}
        }
    }

    /// The exercise has been solved or shown.
    pub(super) fn finish(&mut self, shared: &mut Shared, is_flawless: bool) -> Option<Payout> {
        match self {
            Source::Puzzles(puzzles) => puzzles.finish(shared),
            Source::Challenge(challenge) => challenge.finish(shared, is_flawless),
            Source::Drills(drills) => is_flawless.then(|| drills.pass(shared)).flatten(),
            Source::Sitting(sitting) => (sitting.finish_item(shared, is_flawless), None).1,
            Source::Ending(ending) => Some(ending.solve(shared, is_flawless)),
            Source::Line(line) => line.finish(shared),
        }
    }
}
