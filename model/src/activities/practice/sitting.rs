//! A lesson, a chapter's test or the placement: a queue of the Journey's exercises.

use std::collections::BTreeSet;

use assets::journey::{Chapter, Item, Lesson};
use nanoserde::{DeJson, SerJson};

use crate::Shared;
use crate::journey::{self, Stop, placement};
use crate::profile::{Onboarding, Ticket};
use crate::rewards::{Deed, Payout};

const ACTIVITY: &str = "lesson";
/// A test is passed with this many wrong. A lesson with more of its exercises flawed earns one star.
pub const FLAWS_ALLOWED: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syllabus {
    Lesson(&'static Lesson),
    Test(&'static Chapter),
    Placement,
}

#[derive(Clone, Default, SerJson, DeJson)]
#[nserde(default)]
struct Saved {
    stop: String,
    /// The places of the exercises in the order that they are asked. One that went wrong is here twice.
    order: Vec<usize>,
    finished: usize,
    flawed: BTreeSet<usize>,
    ticket: Ticket,
}

#[derive(Clone, Debug)]
pub enum Result {
    /// With no stars, a test was failed.
    Scored {
        stars: u8,
        right: usize,
        of: usize,
        payout: Payout,
    },
    Placed(&'static Chapter),
}

#[derive(Clone)]
pub struct Sitting {
    pub syllabus: Syllabus,
    pub item: Item,
    /// How many were asked before it.
    pub place: usize,
    /// From the moment that the last exercise is over.
    pub result: Option<Result>,
    saved: Saved,
}

impl Syllabus {
    fn stop(self) -> Option<Stop> {
        match self {
            Syllabus::Lesson(lesson) => Some(Stop::Lesson(lesson)),
            Syllabus::Test(chapter) => Some(Stop::Test(chapter)),
            Syllabus::Placement => None,
        }
    }

    fn items(self) -> Vec<Item> {
        match self {
            Syllabus::Lesson(lesson) => lesson.items(),
            Syllabus::Test(chapter) => chapter.test(),
            Syllabus::Placement => Vec::new(),
        }
    }
}

impl Sitting {
    /// From where it was left, if it is the one that was left.
    pub(super) fn begin(shared: &mut Shared, syllabus: Syllabus) -> Option<Sitting> {
        let Some(stop) = syllabus.stop() else { return Sitting::placement(shared) };
        let count = syllabus.items().len();
        let is_sound = |saved: &Saved| {
            saved.finished < saved.order.len() && saved.order.iter().all(|&place| place < count)
        };
        let left = shared
            .saves
            .activity(ACTIVITY)
            .filter(|saved: &Saved| saved.stop == stop.id() && is_sound(saved));
        let saved = left.unwrap_or_else(|| {
            let (mut order, ticket): (Vec<usize>, _) = ((0..count).collect(), shared.profile.take_ticket());
            if let Syllabus::Test(_) = syllabus {
                order.sort_by_key(|&place| {
                    shared.seed(Ticket(ticket.0.wrapping_mul(31).wrapping_add(place as u64)))
                });
            }
            Saved { stop: stop.id(), order, ticket, ..Saved::default() }
        });
        Sitting::at(syllabus, saved)
    }

    fn at(syllabus: Syllabus, saved: Saved) -> Option<Sitting> {
        let item = *syllabus.items().get(*saved.order.get(saved.finished)?)?;
        Some(Sitting { syllabus, item, place: saved.finished, result: None, saved })
    }

    fn placement(shared: &mut Shared) -> Option<Sitting> {
        let results = shared.profile.journey.placement.get_or_insert_default();
        if placement::next(results).is_err() {
            results.clear();
        }
        let (item, place) = (placement::next(results).ok()?, results.len());
        shared.profile.onboarding = Onboarding::Done;
        Some(Sitting { syllabus: Syllabus::Placement, item, place, result: None, saved: Saved::default() })
    }

    pub fn lesson(&self) -> Option<&'static Lesson> {
        let Syllabus::Lesson(lesson) = self.syllabus else { return None };
        Some(lesson)
    }

    /// The exercise went wrong earlier in this lesson.
    pub fn is_repeat(&self) -> bool {
        self.saved.order.iter().take(self.place).any(|&place| place + 1 == self.item.number)
    }

    /// For each exercise in the order asked: `None` until it is over, and then whether it went well.
    pub fn progress(&self, shared: &Shared) -> Vec<Option<bool>> {
        if self.syllabus == Syllabus::Placement {
            let results = shared.profile.journey.placement.iter().flatten().copied().map(Some);
            return results.chain(std::iter::repeat(None)).take(journey::MOST_POSITIONS).collect();
        }
        let (saved, is_first) =
            (&self.saved, |at: usize| !self.saved.order[..at].contains(&self.saved.order[at]));
        let outcome =
            |(at, place)| (at < saved.finished).then(|| !is_first(at) || !saved.flawed.contains(place));
        saved.order.iter().enumerate().map(outcome).collect()
    }

    pub(super) fn next(&self, shared: &mut Shared) -> Option<Sitting> {
        match self.syllabus {
            _ if self.result.is_some() => None,
            Syllabus::Placement => Sitting::placement(shared),
            syllabus => Sitting::at(syllabus, self.saved.clone()),
        }
    }

    pub(super) fn is_flawed(&self) -> bool {
        !self.is_repeat() && self.saved.flawed.contains(&(self.item.number - 1))
    }

    /// After a wrong try, a lesson asks the exercise once more at its end.
    pub(super) fn flaw(&mut self, shared: &mut Shared, is_wrong: bool) {
        let (place, is_lesson) = (self.item.number - 1, self.lesson().is_some());
        let saved = &mut self.saved;
        saved.flawed.insert(place);
        if is_wrong && is_lesson && saved.order.iter().filter(|&&other| other == place).count() == 1 {
            saved.order.push(place);
        }
        if self.syllabus != Syllabus::Placement {
            shared.saves.put_activity(ACTIVITY, saved);
        }
    }

    pub(super) fn finish_item(&mut self, shared: &mut Shared, is_right: bool) {
        let Some(stop) = self.syllabus.stop() else {
            let results = shared.profile.journey.placement.get_or_insert_default();
            results.push(is_right);
            return placement::next(results)
                .err()
                .into_iter()
                .for_each(|chapter| self.settle_in(shared, chapter));
        };
        self.saved.finished += 1;
        if self.saved.finished < self.saved.order.len() {
            return shared.saves.put_activity(ACTIVITY, &self.saved);
        }
        shared.saves.clear_activity(ACTIVITY);
        self.result = Some(self.score(shared, stop));
    }

    /// Ends a placement on what it has shown so far.
    pub(super) fn cut_short(&mut self, shared: &mut Shared) {
        if let (Syllabus::Placement, Some(results)) = (self.syllabus, &shared.profile.journey.placement) {
            self.settle_in(shared, placement::reached(results));
        }
    }

    fn settle_in(&mut self, shared: &mut Shared, chapter: &'static Chapter) {
        placement::place(&mut shared.profile, chapter, chapter.host().rating);
        self.result = Some(Result::Placed(chapter));
    }

    fn score(&self, shared: &mut Shared, stop: Stop) -> Result {
        let (of, flaws, today) = (self.syllabus.items().len(), self.saved.flawed.len(), shared.today());
        let stars = match (flaws, self.lesson()) {
            (0, _) => 3,
            (1, _) | (..=FLAWS_ALLOWED, Some(_)) => 2,
            (..=FLAWS_ALLOWED, None) | (_, Some(_)) => 1,
            (_, None) => 0,
        };
        let is_refresher =
            self.lesson().is_some_and(|lesson| journey::refresher(&shared.profile, today) == Some(lesson));
        let paid = stop.mark(&shared.profile).filter(|mark| mark.is_paid);
        let deed = Deed::Study {
            is_test: self.lesson().is_none(),
            is_first: paid.is_none() && stars > 0,
            is_refresher,
            new_stars: stars - paid.map_or(0, |mark| mark.stars.min(stars)),
        };
        let payout = shared.pay(self.saved.ticket, &deed);
        match stars {
            0 => shared.profile.journey.log(today).stops += 1,
            _ => stop.finish(&mut shared.profile, stars, today),
        }
        if is_refresher {
            shared.profile.journey.last_refresher = today;
        }
        Result::Scored { stars, right: of.saturating_sub(flaws), of, payout }
    }
}
