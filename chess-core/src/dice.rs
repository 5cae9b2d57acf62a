//! The random numbers behind dealt levels and the bots' moves.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// ChaCha8 with its own seeding and range mapping. Those of `rand` may change between releases, and a
/// daily level must be the same for everyone.
pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    /// Each `stream` of a seed is independent of the others, so levels can be dealt in any order.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&stream.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    pub fn percent(&mut self, chance: u32) -> bool {
        self.below(100) < chance
    }

    /// One of the options, each with a chance in proportion to its number.
    pub fn weighted<T: Copy>(&mut self, options: &[(T, u64)]) -> Option<T> {
        let total: u64 = options.iter().map(|option| option.1).sum();
        let (roll, mut passed) = (self.0.next_u64().checked_rem(total)?, 0);
        let is_reached = |option: &&(T, u64)| {
            passed += option.1;
            passed > roll
        };
        options.iter().find(is_reached).map(|option| option.0)
    }

    pub fn pick<T>(&mut self, options: impl IntoIterator<Item = T>) -> Option<T> {
        let mut options: Vec<T> = options.into_iter().collect();
        let index = self.below(options.len() as u32) as usize;
        (index < options.len()).then(|| options.swap_remove(index))
    }
}
