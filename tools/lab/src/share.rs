//! A count of successes among trials.

use std::fmt;

#[derive(Clone, Copy, Default)]
pub struct Share {
    hits: usize,
    trials: usize,
}

impl Share {
    pub fn add(&mut self, is_hit: bool) {
        self.hits += usize::from(is_hit);
        self.trials += 1;
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let percent = 100.0 * self.hits as f64 / self.trials.max(1) as f64;
        write!(f, "{percent:.1}%\t{} of {}", self.hits, self.trials)
    }
}
