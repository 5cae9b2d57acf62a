//! A run in progress: what is saved of it, and what its levels pay.

use chess_core::ride::{Course, Hop, Ride, Run, RunKind, Status, Verdict};
use chess_core::rules::Square;
use nanoserde::{DeJson, SerJson};

use super::dealer::Deal;
use crate::app::Context;
use crate::profile::{DailyRide, Day, Profile, Ticket};
use crate::rewards::{self, Deed, Payout};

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

    fn name(self) -> &'static str {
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

/// A level and the moves made on it.
#[derive(Clone)]
pub struct Attempt {
    pub course: Course,
    pub route: Vec<Square>,
    pub ride: Ride,
    longest_streak: u32,
}

impl Attempt {
    pub fn new(course: Course) -> Attempt {
        Attempt { ride: Ride::new(*course.level()), course, route: Vec::new(), longest_streak: 0 }
    }

    pub fn play(&mut self, to: Square) -> Option<Hop> {
        let hop = self.ride.play(to).ok()?;
        self.route.push(to);
        self.longest_streak = self.longest_streak.max(hop.streak);
        Some(hop)
    }

    /// For the probe.
    pub fn facts(&self) -> Vec<(&'static str, String)> {
        let best: Vec<String> = self.course.best_route().iter().map(Square::to_string).collect();
        vec![
            ("hero", self.ride.knight().to_string()),
            ("target", self.course.level().target().to_string()),
            ("level", self.course.level().to_string()),
            ("par", self.course.par().to_string()),
            ("route", best.join(" ")),
        ]
    }
}

pub struct Session {
    pub run: Run,
    pub day: Day,
    /// The high score when the run began.
    pub score_to_beat: u32,
    /// `None` between one level's end and the next one's deal.
    pub attempt: Option<Attempt>,
    ticket: Ticket,
}

impl Session {
    pub fn begin(cx: &mut Context, kind: RunKind) -> Session {
        let (ticket, day) = (cx.profile.take_ticket(), cx.today());
        let run = if kind == RunKind::Daily { Run::daily(day.0) } else { Run::new(kind, cx.seed(ticket.0)) };
        let session =
            Session { run, day, score_to_beat: high_score(&cx.profile, kind), attempt: None, ticket };
        session.save(cx);
        session
    }

    pub fn resume(cx: &Context, slot: Slot) -> Option<Session> {
        let saved: Saved = cx.saves.activity(slot.name())?;
        let &(kind, _) = KINDS.iter().find(|(_, id)| *id == saved.kind)?;
        let mut run = Run::new(kind, saved.seed);
        for (&score, &par) in saved.scores.iter().zip(&saved.pars) {
            run.record(score, par);
        }
        let mut attempt = saved.course.parse().ok().map(Attempt::new);
        if let Some(attempt) = &mut attempt {
            saved.route.iter().map_while(|square| attempt.play(square.parse().ok()?)).for_each(drop);
        }
        let Saved { day, score_to_beat, ticket, .. } = saved;
        (!run.is_over()).then_some(Session { run, day, score_to_beat, attempt, ticket })
    }

    pub fn save(&self, cx: &mut Context) {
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
        cx.saves.put_activity(Slot::of(self.run.kind()).name(), &saved);
    }

    /// Whether it is the Daily Ride of a date that is not today.
    pub fn is_of_another_day(&self, cx: &Context) -> bool {
        self.run.kind() == RunKind::Daily && self.day != cx.today()
    }

    /// Which level of the run is being played, from 1.
    pub fn level_count(&self) -> usize {
        self.run.verdicts().len() + 1
    }

    /// The deal of the level that is this many after the present one.
    pub fn deal(&self, ahead: usize) -> Option<Deal> {
        Some(Deal { seed: self.run.seed(), number: self.run.level_after(self.run.verdicts().len() + ahead)? })
    }

    /// Scores and pays the level, if the knight has arrived.
    pub fn finish_level(&mut self, cx: &mut Context) -> Option<(Attempt, Verdict, Payout)> {
        let Status::Arrived(score) = self.attempt.as_ref()?.ride.status() else { return None };
        let (attempt, level, today) = (self.attempt.take()?, self.deal(0)?.number, cx.today());
        let verdict = self.run.record(score, attempt.course.par())?;
        let deed = Deed::RideLevel {
            level,
            stars: verdict.stars,
            longest_streak: attempt.longest_streak as _,
            cleared_the_board: attempt.ride.enemies().is_empty(),
        };
        let payout = rewards::pay(&mut cx.profile, self.ticket, &deed, today);
        let records = &mut cx.profile.ride;
        match self.run.kind() {
            RunKind::Gauntlet => records.best_gauntlet = records.best_gauntlet.max(self.run.score()),
            RunKind::Classic => records.best_classic = records.best_classic.max(self.run.score()),
            _ => {}
        }
        if self.run.is_over() {
            self.end(cx);
        } else {
            self.ticket = cx.profile.take_ticket();
            self.save(cx);
        }
        Some((attempt, verdict, payout))
    }

    /// Closes the run with the score that it has.
    pub fn end(&self, cx: &mut Context) {
        cx.saves.clear_activity(Slot::of(self.run.kind()).name());
        if self.run.kind() == RunKind::Daily {
            cx.profile.ride.record_daily(self.daily_record());
        } else {
            cx.profile.ride.runs = cx.profile.ride.runs.saturating_add(1);
        }
    }

    pub fn daily_record(&self) -> DailyRide {
        let stars = self.run.verdicts().iter().map(|verdict| verdict.stars).collect();
        DailyRide { day: self.day, score: self.run.score(), stars }
    }
}

pub fn high_score(profile: &Profile, kind: RunKind) -> u32 {
    match kind {
        RunKind::Gauntlet => profile.ride.best_gauntlet,
        RunKind::Classic => profile.ride.best_classic,
        _ => 0,
    }
}

pub fn kind_name(kind: RunKind) -> &'static str {
    match kind {
        RunKind::Gauntlet => "Gauntlet",
        RunKind::Daily => "Daily Ride",
        _ => "Classic",
    }
}
