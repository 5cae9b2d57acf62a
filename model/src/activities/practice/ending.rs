//! A lesson's play-out from a random start.

use assets::journey::{self, Item, Lesson};
use chess_core::exercise::Exercise;

use crate::Shared;
use crate::profile::Ticket;
use crate::rewards::{Deed, Payout};

/// Of a lesson's play-outs, those that allow at least this share of the longest one's moves are set.
const LEAST_PERCENT: u32 = 60;

pub struct Ending {
    pub lesson: &'static Lesson,
    /// The play-out that it is made from.
    pub item: Item,
    pub(super) exercise: Exercise,
    ticket: Ticket,
}

/// The lessons whose play-outs can be trained. The first two chapters' are too short to be worth it.
pub fn endings() -> impl Iterator<Item = &'static Lesson> {
    journey::lessons().filter(|lesson| lesson.plays_out && lesson.chapter().index >= 2)
}

impl Ending {
    pub(super) fn deal(shared: &mut Shared, lesson: &'static Lesson) -> Option<Ending> {
        let limited = |item: Item| {
            item.read().ok().and_then(|exercise| Some((u32::from(exercise.goal().limit()?), item, exercise)))
        };
        let mut pool: Vec<_> =
            lesson.items().into_iter().chain(lesson.starts()).filter_map(limited).collect();
        let longest = pool.iter().map(|(limit, ..)| *limit).max()?;
        pool.retain(|(limit, ..)| limit * 100 >= longest * LEAST_PERCENT);
        let ticket = shared.profile.take_ticket();
        let seed = shared.seed(ticket);
        let (_, item, exercise) = &pool[(seed % pool.len() as u64) as usize];
        Some(Ending { lesson, item: *item, exercise: exercise.scattered(seed), ticket })
    }

    pub(super) fn solve(&self, shared: &mut Shared, is_flawless: bool) -> Payout {
        shared.pay(self.ticket, &Deed::Ending { is_flawless })
    }
}
