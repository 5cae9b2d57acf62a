//! Deals levels off the frame, one ahead of the player.

use chess_core::ride::Course;
use nanoserde::{DeJson, SerJson};

use crate::effect::Lane;
use crate::jobs::{Job, Jobs, Pending, Worker};

pub const WORKERS: &[Worker] = &[Worker::of::<Deal>()];

#[derive(Clone, Copy, PartialEq, SerJson, DeJson)]
pub struct Deal {
    pub seed: u64,
    pub number: u32,
}

impl Job for Deal {
    const NAME: &'static str = "ride-deal";
    const LANE: Lane = Lane::Foreground;
    type Reply = String;

    fn run(self) -> String {
        Course::deal(self.seed, self.number).to_string()
    }
}

#[derive(Default)]
pub struct Dealer(Option<(Deal, Pending<Deal>)>);

impl Dealer {
    /// Starts on this deal, unless it is already under way or done.
    pub fn prepare(&mut self, jobs: &mut Jobs, deal: Deal) {
        if self.0.as_ref().is_none_or(|(started, _)| *started != deal) {
            self.0 = Some((deal, jobs.start(&deal)));
        }
    }

    pub fn take(&mut self, jobs: &mut Jobs, deal: Deal) -> Option<Course> {
        self.prepare(jobs, deal);
        let text = self.0.as_ref()?.1.take()?;
        self.0 = None;
        text.parse().ok()
    }
}
