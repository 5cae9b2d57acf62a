//! What the GUI can tell a search that has been asked for.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

#[derive(Default)]
pub struct Signals {
    pub stop: AtomicBool,
    pub is_perft: bool,
    pub is_infinite: bool,
    pub is_ponder: bool,
    /// When the opponent played the move that was pondered on.
    pub ponder_hit: OnceLock<Instant>,
}

impl Signals {
    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// Whether the protocol forbids an answer as yet, even with a mate in hand.
    pub fn is_held(&self) -> bool {
        !self.is_stopped() && (self.is_infinite || self.is_ponder && self.ponder_hit.get().is_none())
    }

    /// The time on the engine's own clock, which does not run while it ponders.
    pub fn charged(&self, start: Instant) -> Duration {
        if self.is_ponder {
            self.ponder_hit.get().map_or(Duration::ZERO, Instant::elapsed)
        } else {
            start.elapsed()
        }
    }
}
