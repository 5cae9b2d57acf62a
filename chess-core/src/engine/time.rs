//! How long to think.

use std::time::Duration;

/// Kept back for the delay between an engine's answer and the clock being stopped.
const OVERHEAD: Duration = Duration::from_millis(30);
/// The last of the clock is spent very slowly, so that a stall of the machine does not lose the game.
const RESERVE: Duration = Duration::from_secs(1);

/// How long a search may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeBudget {
    /// On a clock: about when to stop starting new depths.
    pub(super) target: Option<Duration>,
    /// When to stop, come what may.
    pub(super) limit: Duration,
}

impl TimeBudget {
    /// All of this time.
    pub fn fixed(time: Duration) -> TimeBudget {
        TimeBudget { target: None, limit: time }
    }

    /// A fair share of what is left on a clock, which may be refilled after `moves_to_go` moves.
    pub fn on_clock(remaining: Duration, increment: Duration, moves_to_go: Option<u32>) -> TimeBudget {
        let usable = remaining.saturating_sub(OVERHEAD);
        let spare = usable.saturating_sub(RESERVE) / moves_to_go.unwrap_or(22).clamp(1, 22);
        let share = spare.saturating_add(usable / 100).saturating_add(increment / 3);
        let limit = share.saturating_mul(3).min(usable / 2);
        TimeBudget { target: Some(share.min(limit)), limit }
    }

    /// Whether to start another depth, given for how many the best move has stayed the same.
    pub(super) fn allows_deeper(self, elapsed: Duration, stable_depths: usize) -> bool {
        const PERCENT_OF_TARGET: [u32; 6] = [150, 110, 90, 80, 70, 60];
        let percent = PERCENT_OF_TARGET[stable_depths.min(PERCENT_OF_TARGET.len() - 1)];
        elapsed < self.target.map_or(self.limit, |target| (target / 100).saturating_mul(percent))
    }
}
