//! The job that deals a level and finds its par.

use chess_core::ride::Course;
use nanoserde::{DeJson, SerJson};

use crate::effect::Lane;
use crate::jobs::{Job, Worker};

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
