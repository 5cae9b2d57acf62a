//! The player's own mistakes, asked again. Each try goes to the classifier that the review uses.

use chess_core::exercise::{Exercise, Goal};
use chess_core::review::{Attempt, Better, Judgement, Task};
use chess_core::rules::{Color, Move, Position};

use crate::Shared;
use crate::activities::review::Review;
use crate::coaching::{Study, learning};
use crate::profile::Drill;
use crate::rewards::{Deed, Payout};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    /// From a review, whose player had this side. The mistake may be either side's.
    Retry(Option<Color>),
    Due,
    /// Ahead of time, so nothing is paid or rescheduled.
    Early,
}

pub struct Drills {
    pub occasion: Occasion,
    /// All of this sitting's, of which `current` is on the board.
    pub all: Vec<Drill>,
    pub current: usize,
    /// It ends in the mistake.
    pub study: Study,
    pub mistake: Judgement,
    pub better: Better,
    /// What is asked now. A mate in two becomes a mate in one on the way.
    pub task: Task,
    /// What the engine made of the last try, if that went to the engine.
    pub verdict: Option<(Attempt, Judgement)>,
    /// The study, ending in the last try.
    tried: Option<Study>,
}

impl Drills {
    pub(super) fn today(shared: &mut Shared) -> Option<Drills> {
        let (today, training) = (shared.today(), &mut shared.profile.training);
        // A drill that cannot be read would stay due for ever.
        training.drills.retain(|drill| read(drill).is_some());
        let occasion = if training.due_drills(today).is_empty() { Occasion::Early } else { Occasion::Due };
        Drills::new(occasion, training.next_drills(today).cloned().collect(), 0)
    }

    pub(super) fn retry(shared: &Shared, review: &Review) -> Option<Drills> {
        let subject = review.game_in_view()?;
        let against = subject.player().map(|side| subject.record.name(!side));
        let drill = learning::drill_of(&subject.study, review.ply.checked_sub(1)?, against, shared.today());
        Drills::new(Occasion::Retry(subject.player()), vec![drill], 0)
    }

    fn new(occasion: Occasion, all: Vec<Drill>, current: usize) -> Option<Drills> {
        let (study, mistake, better) = read(all.get(current)?)?;
        Some(Drills {
            occasion,
            all,
            current,
            study,
            mistake,
            better,
            task: Task::of(&mistake),
            verdict: None,
            tried: None,
        })
    }

    pub fn drill(&self) -> &Drill {
        &self.all[self.current]
    }

    /// The index of the mistake among the study's moves.
    pub fn index(&self) -> usize {
        self.study.plies() - 1
    }

    pub fn position(&self) -> &Position {
        self.study.game().position_after(self.index())
    }

    pub(super) fn exercise(&self) -> Exercise {
        Exercise::new(self.position().clone(), Goal::Improve(self.better.mv))
    }

    pub(super) fn next(&self) -> Option<Drills> {
        Drills::new(self.occasion, self.all.clone(), self.current + 1)
    }

    pub(super) fn try_move(&mut self, mv: Move) {
        self.tried = Some(self.study.branch(self.index(), &[mv]));
    }

    /// The verdict on the last try, once the engine has given it.
    pub(super) fn judge(&mut self, shared: &mut Shared) -> Option<(Attempt, Judgement)> {
        let (index, tried) = (self.index(), self.tried.as_mut()?);
        tried.work(&mut shared.jobs, [index + 1]);
        let judged = tried.judgement(index)?;
        self.verdict = Some((self.task.judge(self.position(), Some(self.better.mv), &judged), judged));
        self.verdict
    }

    pub(super) fn miss(&mut self, shared: &mut Shared) {
        self.reschedule(shared, false);
    }

    /// Only a stage that is passed for the first time pays.
    pub(super) fn pass(&mut self, shared: &mut Shared) -> Option<Payout> {
        self.reschedule(shared, true).then(|| {
            let ticket = shared.profile.take_ticket();
            shared.pay(ticket, &Deed::Drill)
        })
    }

    /// Returns whether a new stage was passed.
    fn reschedule(&mut self, shared: &mut Shared, is_right: bool) -> bool {
        let (today, training, drill) =
            (shared.today(), &mut shared.profile.training, &mut self.all[self.current]);
        if self.occasion != Occasion::Due {
            return false;
        }
        training.count_drill_asked(today);
        let Some(saved) = training.drills.iter_mut().find(|saved| saved.line == drill.line) else {
            return false;
        };
        let mut schedule = saved.schedule();
        let is_new_stage = is_right && schedule.pass(today.0);
        if !is_right {
            schedule.miss(today.0);
        }
        saved.reschedule(schedule);
        drill.reschedule(schedule);
        is_new_stage
    }
}

/// A drill's moves, what was wrong with the last, and what to play instead.
fn read(drill: &Drill) -> Option<(Study, Judgement, Better)> {
    let study = Study::of_last_move(drill.line.game()?, [&drill.before, &drill.after])?;
    let mistake = study.judgement(study.plies() - 1)?;
    Some((study, mistake, mistake.better?))
}
