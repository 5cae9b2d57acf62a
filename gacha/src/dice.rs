//! Random choices that come out the same on every platform and in every release.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::banner::CERTAIN;

/// Maps numbers to ranges itself, because `rand` may change how it does so.
pub(crate) struct Dice<R>(pub R);

impl Dice<ChaCha8Rng> {
    /// Each pull has a stream to itself, so a seed and a count are the generator's whole state.
    pub fn for_pull(seed: u64, pull: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(pull);
        Self(generator)
    }
}

impl<R: Rng> Dice<R> {
    pub fn passes(&mut self, threshold: u32) -> bool {
        self.below(CERTAIN as usize) < threshold as usize
    }

    /// Panics if there are no options.
    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    /// The bias is under one part in 10^15.
    fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }
}
