//! The daily puzzle, and the run that ends on three strikes. Neither is rated.

use assets::packs;
use chess_core::puzzle::{self, Puzzle, Theme};
use nanoserde::{DeJson, SerJson};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::Shared;
use crate::profile::Ticket;
use crate::rewards::{Deed, Payout, Round};

const ACTIVITY: &str = "strikes";
pub const STRIKES: u32 = 3;
const FIRST_RATING: i32 = 400;
const RATING_STEP: i32 = 45;
const DAILY_RATINGS: std::ops::Range<i32> = 800..1400;

#[derive(Clone, Copy, Default, SerJson, DeJson)]
#[nserde(default)]
pub struct Run {
    seed: u64,
    pub solved: u32,
    pub strikes: u32,
    /// The record when it began.
    pub to_beat: u32,
    ticket: Ticket,
}

pub struct Challenge {
    pub puzzle: Puzzle,
    /// `None` for the daily puzzle.
    pub run: Option<Run>,
}

impl Challenge {
    /// The same for everyone on one date.
    pub(super) fn daily(shared: &Shared) -> Option<Challenge> {
        let mut rng = ChaCha8Rng::seed_from_u64(shared.today().0.into());
        let target = rng.random_range(DAILY_RATINGS);
        Some(Challenge { puzzle: puzzle::nearest(packs::puzzles(), target, None, &mut rng)?, run: None })
    }

    /// The next puzzle of the run in progress, or the first of a new one.
    pub(super) fn of_run(shared: &mut Shared) -> Option<Challenge> {
        let run =
            shared.saves.activity(ACTIVITY).filter(|run: &Run| run.strikes < STRIKES).unwrap_or_else(|| {
                let ticket = shared.profile.take_ticket();
                Run {
                    seed: shared.seed(ticket),
                    to_beat: shared.profile.training.best_run,
                    ticket,
                    ..Run::default()
                }
            });
        shared.saves.put_activity(ACTIVITY, &run);
        let asked = run.solved.saturating_add(run.strikes);
        let mut rng = ChaCha8Rng::seed_from_u64(run.seed.wrapping_add(asked.into()));
        let target = FIRST_RATING + RATING_STEP * run.solved.min(100) as i32;
        Some(Challenge { puzzle: puzzle::nearest(packs::puzzles(), target, None, &mut rng)?, run: Some(run) })
    }

    pub fn has_next(&self) -> bool {
        self.run.is_some_and(|run| run.strikes < STRIKES)
    }

    pub(super) fn finish(&mut self, shared: &mut Shared, is_right: bool) -> Option<Payout> {
        let (today, is_fork) = (shared.today(), self.puzzle.themes().contains(&Theme::Fork));
        let Some(run) = &mut self.run else {
            let is_first = !std::mem::replace(&mut shared.profile.journey.log(today).is_daily_done, true);
            let ticket = (is_first && is_right).then(|| shared.profile.take_ticket())?;
            return Some(shared.pay(ticket, &Deed::Puzzle { is_fork, round: Round::Daily }));
        };
        let payout = is_right.then(|| shared.pay(run.ticket, &Deed::Puzzle { is_fork, round: Round::Run }));
        if is_right {
            (run.solved, run.ticket) = (run.solved.saturating_add(1), shared.profile.take_ticket());
        } else {
            run.strikes += 1;
        }
        shared.profile.training.best_run = shared.profile.training.best_run.max(run.solved);
        if run.strikes < STRIKES {
            shared.saves.put_activity(ACTIVITY, run)
        } else {
            shared.saves.clear_activity(ACTIVITY)
        }
        payout
    }
}
