//! A series of levels, and what ends it.

use super::course::{share_of, star_scores};

const GAUNTLET_LIVES: u32 = 3;
const FIRST_QUOTA_PERCENT: u32 = 30;
const QUOTA_STEP_PERCENT: u32 = 5;
const LAST_QUOTA_PERCENT: u32 = 90;
/// The level numbers of a Daily Ride, which climb faster than a run's.
const DAILY_LEVELS: [u32; 5] = [2, 4, 6, 8, 10];
/// Keeps a day's seed apart from the small seeds that people type.
const DAILY_SEED_BASE: u64 = 0xDA11 << 48;

/// The kinds of run. Each also ends when the knight runs out of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunKind {
    /// Level after level.
    Classic,
    /// A level under its quota costs one of three lives.
    Gauntlet,
    /// Five levels that everyone gets on one day.
    Daily,
}

/// How a finished level went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// What the player scored.
    pub score: u32,
    /// The most that they could have.
    pub par: u32,
    /// From 0 to 3.
    pub stars: u8,
    /// Whether the score was under the Gauntlet's quota.
    pub cost_a_life: bool,
}

/// The tally of a run. To restore one, [`Run::record`] its scores and pars again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    kind: RunKind,
    seed: u64,
    verdicts: Vec<Verdict>,
}

impl Run {
    /// A run with no level finished.
    pub fn new(kind: RunKind, seed: u64) -> Self {
        Self { kind, seed, verdicts: Vec::new() }
    }

    /// The Daily Ride, for a date given in days since 1 January 1970.
    pub fn daily(day: u32) -> Self {
        Self::new(RunKind::Daily, DAILY_SEED_BASE + u64::from(day))
    }

    /// Which kind it is.
    pub fn kind(&self) -> RunKind {
        self.kind
    }

    /// What its levels are dealt from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The finished levels, in order.
    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    /// The sum of their scores.
    pub fn score(&self) -> u32 {
        self.verdicts.iter().fold(0, |sum, verdict| sum.saturating_add(verdict.score))
    }

    /// The number to deal the level with that follows `finished` others, unless the run has no such level.
    pub fn level_after(&self, finished: usize) -> Option<u32> {
        match self.kind {
            RunKind::Daily => DAILY_LEVELS.get(finished).copied(),
            _ => Some(finished as u32 + 1),
        }
    }

    /// The lives that remain in a Gauntlet.
    pub fn lives(&self) -> Option<u32> {
        let lost = self.verdicts.iter().filter(|verdict| verdict.cost_a_life).count() as u32;
        (self.kind == RunKind::Gauntlet).then_some(GAUNTLET_LIVES.saturating_sub(lost))
    }

    /// The least score that keeps a life on the Gauntlet's present level, given its par.
    pub fn quota(&self, par: u32) -> Option<u32> {
        let percent = FIRST_QUOTA_PERCENT + QUOTA_STEP_PERCENT * self.verdicts.len() as u32;
        (self.kind == RunKind::Gauntlet).then(|| share_of(par, percent.min(LAST_QUOTA_PERCENT)))
    }

    /// Whether it has no lives or no levels left.
    pub fn is_over(&self) -> bool {
        self.lives() == Some(0) || self.level_after(self.verdicts.len()).is_none()
    }

    /// Adds a finished level, unless the run is over.
    pub fn record(&mut self, score: u32, par: u32) -> Option<Verdict> {
        if self.is_over() {
            return None;
        }
        let stars = star_scores(par).into_iter().filter(|&least| score >= least).count() as u8;
        let cost_a_life = self.quota(par).is_some_and(|quota| score < quota);
        let verdict = Verdict { score, par, stars, cost_a_life };
        self.verdicts.push(verdict);
        Some(verdict)
    }
}
