//! Deals a courtyard's two boards off the frame, while the board before is played.

use chess_core::rogue::{Offer, Run, Side};
use nanoserde::{DeJson, SerJson};

use crate::effect::Lane;
use crate::jobs::{Job, Jobs, Worker};
use crate::screens::arcade::Prefetch;

pub const WORKERS: &[Worker] = &[Worker::of::<Deal>()];
pub const SIDES: [Side; 2] = [Side::Left, Side::Right];

#[derive(Clone, Copy, PartialEq, SerJson, DeJson)]
pub struct Deal {
    seed: u64,
    rank: u8,
    depth: u8,
}

impl Deal {
    pub fn of(run: &Run, depth: u8) -> Deal {
        Deal { seed: run.seed(), rank: run.rank(), depth }
    }
}

impl Job for Deal {
    const NAME: &'static str = "rogue-deal";
    const LANE: Lane = Lane::Foreground;
    type Reply = Vec<String>;

    fn run(self) -> Vec<String> {
        SIDES.map(|side| Offer::deal(self.seed, self.rank, self.depth, side).to_string()).into()
    }
}

pub fn take_offers(dealer: &mut Prefetch<Deal>, jobs: &mut Jobs, deal: Deal) -> Option<[Offer; 2]> {
    let [left, right] = &dealer.take(jobs, deal)?[..] else { return None };
    Some([left.parse().ok()?, right.parse().ok()?])
}
