//! What is saved of a run.

use chess_core::ride::{Run, RunKind};
use chess_core::rules::Square;
use nanoserde::{DeJson, SerJson};

use super::{Attempt, Ride};
use crate::Shared;
use crate::profile::{Day, Ticket};

const KINDS: [(RunKind, &str); 3] =
    [(RunKind::Gauntlet, "gauntlet"), (RunKind::Classic, "classic"), (RunKind::Daily, "daily")];

/// The Daily Ride is saved apart, so that it can be ridden in the middle of a long run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    Run,
    Daily,
}

impl Slot {
    pub fn of(kind: RunKind) -> Slot {
        if kind == RunKind::Daily { Slot::Daily } else { Slot::Run }
    }

    pub(crate) fn name(self) -> &'static str {
        if self == Slot::Daily { "daily" } else { "ride" }
    }
}

#[derive(Default, SerJson, DeJson)]
#[nserde(default)]
struct Saved {
    kind: String,
    seed: u64,
    day: Day,
    scores: Vec<u32>,
    pars: Vec<u32>,
    /// Empty until the level is dealt.
    course: String,
    route: Vec<String>,
    ticket: Ticket,
    score_to_beat: u32,
}

impl Ride {
    /// The unfinished run in this slot.
    pub fn resume(shared: &Shared, slot: Slot) -> Option<Ride> {
        let saved: Saved = shared.saves.activity(slot.name())?;
        let &(kind, _) = KINDS.iter().find(|(_, id)| *id == saved.kind)?;
        let mut run = Run::new(kind, saved.seed);
        for (&score, &par) in saved.scores.iter().zip(&saved.pars) {
            run.record(score, par);
        }
        let mut attempt = saved.course.parse().ok().map(Attempt::new);
        if let Some(attempt) = &mut attempt {
            saved.route.iter().map_while(|square| attempt.play(square.parse().ok()?)).for_each(drop);
        }
        (!run.is_over())
            .then(|| Ride { attempt, ..Ride::new(run, saved.day, saved.score_to_beat, saved.ticket) })
    }

    pub(super) fn save(&self, shared: &mut Shared) {
        if self.stop.is_some() {
            return;
        }
        let (verdicts, attempt) = (self.run.verdicts(), self.attempt.as_ref());
        let saved = Saved {
            kind: KINDS.iter().find(|(kind, _)| *kind == self.run.kind()).map_or("", |row| row.1).to_owned(),
            seed: self.run.seed(),
            day: self.day,
            scores: verdicts.iter().map(|verdict| verdict.score).collect(),
            pars: verdicts.iter().map(|verdict| verdict.par).collect(),
            course: attempt.map(|attempt| attempt.course.to_string()).unwrap_or_default(),
            route: attempt.iter().flat_map(|attempt| &attempt.route).map(Square::to_string).collect(),
            ticket: self.ticket,
            score_to_beat: self.score_to_beat,
        };
        shared.saves.put_activity(Slot::of(self.run.kind()).name(), &saved);
    }
}
