//! The day's plan: about fifteen minutes, however long the player has been away.

use assets::journey::{CHAPTERS, Chapter, Lesson};

use super::{Stop, next_stop, openings, trouble, weakest_lesson, weakest_skill};
use crate::Shared;
use crate::coaching::learning;
use crate::profile::{Day, Experience, Profile, Ticket};

/// These teach the rules. Until they are behind, a day is lessons alone.
pub(super) const RULE_CHAPTERS: usize = 2;
const FIRST_STOPS_A_DAY: u32 = 4;
pub const PUZZLES_A_DAY: u32 = 3;
pub const LINES_A_DAY: u32 = 2;
/// A weak player always has a weakness, and the path must still go on.
const DAYS_BETWEEN_REFRESHERS: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Saying or showing what one knows.
    Begin,
    /// This many are due.
    Drills(usize),
    Lines,
    Stop(Stop),
    /// A lesson on what keeps going wrong in games.
    Refresher(&'static Lesson),
    Puzzles(&'static Chapter),
    Match,
    /// `None` until the match has been played.
    Review(Option<Ticket>),
}

#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub task: Task,
    pub is_done: bool,
}

pub struct Plan {
    pub steps: Vec<Step>,
    /// The first step that is not done, or once they all are, the next stop.
    pub next: Task,
}

impl Task {
    /// Roughly.
    pub fn minutes(self) -> f32 {
        match self {
            Task::Begin | Task::Puzzles(_) => 2.0,
            Task::Drills(due) => 0.4 * due as f32,
            Task::Lines | Task::Review(_) => 1.0,
            Task::Match | Task::Stop(Stop::Match(_)) => 6.0,
            Task::Stop(_) | Task::Refresher(_) => 4.0,
        }
    }
}

impl Plan {
    pub fn of(shared: &Shared) -> Plan {
        let (profile, today, stop) = (&shared.profile, shared.today(), next_stop(&shared.profile));
        let (log, mut steps) = (profile.journey.today, Vec::new());
        let mut add = |task, is_done| steps.push(Step { task, is_done });
        let due = profile.training.due_drills(today).len();

        if due > 0 || profile.training.drills_asked(today) > 0 {
            add(Task::Drills(due), due == 0);
        }
        if !is_placed(profile) {
            add(Task::Begin, false);
        }
        if is_placed(profile) && is_learning_the_rules(profile) {
            (0..FIRST_STOPS_A_DAY).for_each(|earlier| add(Task::Stop(stop), earlier < log.stops));
        } else {
            let meets_host = matches!(stop, Stop::Match(_)) && log.matches == 0;
            match refresher(profile, today) {
                Some(lesson) => add(Task::Refresher(lesson), false),
                None if matches!(stop, Stop::Match(_)) && log.stops == 0 => {}
                None => add(Task::Stop(stop), log.stops > 0),
            }
            if log.lines > 0 || openings::has_work(profile, today) {
                add(Task::Lines, log.lines >= LINES_A_DAY || !openings::has_work(profile, today));
            }
            add(Task::Puzzles(weakest_skill(profile, today)), log.puzzles >= PUZZLES_A_DAY);
            add(if meets_host { Task::Stop(stop) } else { Task::Match }, log.matches > 0);
            let waiting = learning::waiting_review(shared).filter(|_| log.matches > 0);
            add(Task::Review(waiting), log.reviews > 0 || log.matches > 0 && waiting.is_none());
        }
        let next = steps.iter().find(|step| !step.is_done).map_or(Task::Stop(stop), |step| step.task);
        Plan { steps, next }
    }

    pub fn is_done(&self) -> bool {
        self.steps.iter().all(|step| step.is_done)
    }

    pub fn minutes_left(&self) -> f32 {
        self.steps.iter().filter(|step| !step.is_done).map(|step| step.task.minutes()).sum()
    }
}

/// Someone who has said that they are new, or who has simply started on the lessons, needs no placement.
fn is_placed(profile: &Profile) -> bool {
    let journey = &profile.journey;
    let is_new = profile.ladder.experience == Some(Experience::New) && profile.ladder.total_crowns() == 0;
    journey.placement.is_none()
        && (journey.start.is_some() || is_new || journey.marks.values().any(|mark| mark.is_paid))
}

fn is_learning_the_rules(profile: &Profile) -> bool {
    !CHAPTERS[..RULE_CHAPTERS].iter().all(|chapter| super::is_behind(profile, chapter))
}

/// It takes the place of the day's lesson.
pub(crate) fn refresher(profile: &Profile, today: Day) -> Option<&'static Lesson> {
    let journey = &profile.journey;
    let has_room =
        journey.today.stops == 0 && today.0.abs_diff(journey.last_refresher.0) >= DAYS_BETWEEN_REFRESHERS;
    let skill = trouble(profile, today).filter(|_| has_room && !is_learning_the_rules(profile))?;
    Some(weakest_lesson(profile, skill)).filter(|&lesson| next_stop(profile) != Stop::Lesson(lesson))
}
