//! A run of Knight Ride, level by level.

mod attempt;
mod saved;

use assets::journey::{Chapter, ShortGame};
use chess_core::ride::{self, Hop, Run, RunKind, Status, Verdict};
use chess_core::rules::Square;

use super::Activity;
use crate::jobs::{Prefetch, RideDeal};
use crate::journey::Stop;
use crate::profile::{DailyRide, Day, Ticket};
use crate::rewards::{Deed, Payout};
use crate::weekly::{self, Week};
use crate::{Refusal, Shared};
pub use attempt::Attempt;
pub use saved::Slot;

pub const DAILY_LEVELS: usize = 5;

#[derive(Clone, Copy, Debug)]
pub enum Command {
    Hop(Square),
    /// Leaves a level that has been scored.
    GoOn,
    Retire,
}

#[derive(Clone, Debug)]
pub enum Event {
    Dealt,
    /// With the level as the hop left it.
    Hopped(Hop, ride::Ride),
    Scored(Verdict, Payout),
    Ended(End),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    OutOfMoves,
    OutOfLives,
    AllLevelsRidden,
    Retired,
}

/// One level on its own, which is too short to be saved and sets no record.
#[derive(Clone, Copy)]
pub enum Outing {
    Journey(&'static Chapter),
    Weekly(Week),
}

pub struct Ride {
    pub run: Run,
    pub day: Day,
    /// The high score when the run began.
    pub score_to_beat: u32,
    /// `None` between one level's end and the next one's deal.
    pub attempt: Option<Attempt>,
    /// The level that has just been scored. The run is already on the next.
    pub scored: Option<Attempt>,
    pub end: Option<End>,
    pub stop: Option<Outing>,
    ticket: Ticket,
    dealer: Prefetch<RideDeal>,
}

impl Ride {
    /// The run to go back to: today's Daily Ride before a long one.
    pub fn unfinished(shared: &Shared) -> Option<Ride> {
        let daily = Ride::resume(shared, Slot::Daily).filter(|daily| !daily.is_of_another_day(shared));
        daily.or_else(|| Ride::resume(shared, Slot::Run))
    }

    /// Any unfinished run in its slot ends with the score that it has. `None` if today's Daily Ride is spent.
    pub(crate) fn begin(shared: &mut Shared, kind: RunKind) -> Option<Ride> {
        let (day, old) = (shared.today(), Ride::resume(shared, Slot::of(kind)));
        let is_tried =
            shared.profile.ride.daily_of(day).is_some() || old.as_ref().is_some_and(|old| old.day == day);
        if kind == RunKind::Daily && is_tried {
            return None;
        }
        old.into_iter().for_each(|old| old.record_end(shared));
        let ticket = shared.profile.take_ticket();
        let run =
            if kind == RunKind::Daily { Run::daily(day.0) } else { Run::new(kind, shared.seed(ticket)) };
        let ride = Ride::new(run, day, shared.profile.ride.high_score(kind), ticket);
        ride.save(shared);
        Some(ride)
    }

    pub(crate) fn at_stop(shared: &mut Shared, chapter: &'static Chapter) -> Option<Ride> {
        let ShortGame::Ride(course) = chapter.game else { return None };
        Some(Ride::single(shared, course.parse().ok()?, Outing::Journey(chapter)))
    }

    pub(crate) fn of_week(shared: &mut Shared, week: Week) -> Option<Ride> {
        Some(Ride::single(shared, week.challenge().course()?, Outing::Weekly(week)))
    }

    fn single(shared: &mut Shared, course: ride::Course, outing: Outing) -> Ride {
        let ride =
            Ride::new(Run::new(RunKind::Classic, 0), shared.today(), u32::MAX, shared.profile.take_ticket());
        Ride { attempt: Some(Attempt::new(course)), stop: Some(outing), ..ride }
    }

    fn new(run: Run, day: Day, score_to_beat: u32, ticket: Ticket) -> Ride {
        Ride {
            run,
            day,
            score_to_beat,
            attempt: None,
            scored: None,
            end: None,
            stop: None,
            ticket,
            dealer: Prefetch::default(),
        }
    }

    pub fn is_live(&self) -> bool {
        self.scored.is_none() && self.end.is_none()
    }

    /// Whether it is the Daily Ride of a date that is not today.
    pub fn is_of_another_day(&self, shared: &Shared) -> bool {
        self.run.kind() == RunKind::Daily && self.day != shared.today()
    }

    pub fn is_high_score(&self) -> bool {
        self.run.kind() != RunKind::Daily && self.run.score() > self.score_to_beat
    }

    /// Which level of the run is being played, from 1.
    pub fn level_count(&self) -> usize {
        self.run.verdicts().len() + 1
    }

    pub fn daily_record(&self) -> DailyRide {
        let stars = self.run.verdicts().iter().map(|verdict| verdict.stars).collect();
        DailyRide { day: self.day, score: self.run.score(), stars }
    }

    pub(crate) fn apply(&mut self, shared: &mut Shared, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Hop(to) if self.is_live() => self.hop(shared, to).ok_or(Refusal::NotNow)?,
            Command::Retire if self.is_live() => {
                self.record_end(shared);
                self.tell_end(shared, End::Retired);
            }
            Command::GoOn if self.scored.is_some() && self.end.is_none() && self.stop.is_none() => {
                match self.run.kind() {
                    _ if !self.run.is_over() => self.scored = None,
                    RunKind::Daily => self.tell_end(shared, End::AllLevelsRidden),
                    RunKind::Gauntlet | RunKind::Classic => self.tell_end(shared, End::OutOfLives),
                }
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn hop(&mut self, shared: &mut Shared, to: Square) -> Option<()> {
        let attempt = self.attempt.as_mut()?;
        let (hop, ride) = (attempt.play(to)?, attempt.ride);
        shared.emit(Event::Hopped(hop, ride));
        match ride.status() {
            Status::Riding => self.save(shared),
            Status::Arrived(score) => self.score(shared, score)?,
            Status::OutOfMoves => {
                self.record_end(shared);
                self.tell_end(shared, End::OutOfMoves);
            }
        }
        Some(())
    }

    fn score(&mut self, shared: &mut Shared, score: u32) -> Option<()> {
        let (attempt, level) = (self.attempt.take()?, self.deal(0)?.number);
        let verdict = self.run.record(score, attempt.course.par())?;
        let deed = Deed::RideLevel {
            level: if let Some(Outing::Journey(chapter)) = self.stop {
                chapter.index as u32 + 1
            } else {
                level
            },
            stars: verdict.stars,
            longest_streak: attempt.longest_streak,
            cleared_the_board: attempt.ride.enemies().is_empty(),
        };
        let payout = match self.stop {
            Some(Outing::Journey(chapter)) => {
                Stop::Game(chapter).settle(shared, self.ticket, &deed, verdict.stars)
            }
            Some(Outing::Weekly(week)) => {
                let is_passed = verdict.stars >= weekly::STARS_NEEDED;
                let mut payout = if is_passed { week.complete(shared) } else { Payout::default() };
                payout.lines.extend(shared.pay_quests(&deed).lines);
                payout
            }
            None => (shared.pay(self.ticket, &deed), self.go_on(shared)).0,
        };
        self.scored = Some(attempt);
        shared.emit(Event::Scored(verdict, payout));
        Some(())
    }

    fn go_on(&mut self, shared: &mut Shared) {
        let records = &mut shared.profile.ride;
        match self.run.kind() {
            RunKind::Gauntlet => records.best_gauntlet = records.best_gauntlet.max(self.run.score()),
            RunKind::Classic => records.best_classic = records.best_classic.max(self.run.score()),
            RunKind::Daily => {}
        }
        if self.run.is_over() {
            self.record_end(shared);
        } else {
            self.ticket = shared.profile.take_ticket();
            self.save(shared);
        }
    }

    /// The deal of the level that is this many after the present one.
    fn deal(&self, ahead: usize) -> Option<RideDeal> {
        Some(RideDeal {
            seed: self.run.seed(),
            number: self.run.level_after(self.run.verdicts().len() + ahead)?,
        })
    }

    fn record_end(&self, shared: &mut Shared) {
        let today = shared.today();
        match self.stop {
            Some(Outing::Journey(chapter)) => {
                return Stop::Game(chapter).finish(&mut shared.profile, 0, today);
            }
            Some(Outing::Weekly(_)) => return,
            None => {}
        }
        let (slot, profile) = (Slot::of(self.run.kind()), &mut shared.profile);
        shared.saves.clear_activity(slot.name());
        match slot {
            Slot::Daily => profile.ride.record_daily(self.daily_record()),
            Slot::Run => profile.ride.runs = profile.ride.runs.saturating_add(1),
        }
    }

    fn tell_end(&mut self, shared: &mut Shared, end: End) {
        self.end = Some(end);
        shared.emit(Event::Ended(end));
    }
}

impl Activity for Ride {
    /// The next level is dealt while this one is ridden.
    fn work(&mut self, shared: &mut Shared) {
        let ahead = usize::from(self.attempt.is_some());
        let Some(deal) =
            self.deal(ahead).filter(|_| !self.run.is_over() && self.end.is_none() && self.stop.is_none())
        else {
            return;
        };
        self.dealer.prepare(&mut shared.jobs, deal);
        if ahead == 0
            && self.is_live()
            && let Some(text) = self.dealer.take(&mut shared.jobs, deal)
        {
            self.attempt = text.parse().ok().map(Attempt::new);
            self.save(shared);
            shared.emit(Event::Dealt);
        }
    }
}
