//! The network in floating point, as one list of numbers in the order of the engine's file.

use std::ops::Range;

use chess_core::engine::network::{
    HIDDEN, HIDDEN_ONE, INPUTS, OUTPUT_CENTIPAWNS, OUTPUT_LIMIT, OUTPUT_ONE, STAGES, Weights,
};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

/// The hidden biases are the row of an input that is always on.
pub const BIAS_ROW: usize = INPUTS;
pub const ROWS: Range<usize> = 0..(INPUTS + 1) * HIDDEN;
pub const OUTPUTS: Range<usize> = ROWS.end..ROWS.end + STAGES * 2 * HIDDEN;
pub const OUTPUT_BIASES: Range<usize> = OUTPUTS.end..OUTPUTS.end + STAGES;
pub const SIZE: usize = OUTPUT_BIASES.end;

/// No weight may be larger, or the engine's 16-bit products would overflow.
const LIMIT: f32 = OUTPUT_LIMIT as f32 / OUTPUT_ONE as f32;
const MOMENTUM: f32 = 0.9;
const SMOOTHING: f32 = 0.999;
/// Keeps the weights of rare inputs from growing to fit their few positions.
const DECAY: f32 = 0.03;

/// Aligned, since a vector that straddles two cache lines costs double.
#[repr(align(64))]
pub struct Numbers(pub [f32; SIZE]);

impl Numbers {
    pub fn zero() -> Box<Numbers> {
        Box::new(Numbers([0.0; SIZE]))
    }
}

/// The numbers, and AdamW's running means of their gradients and of those squared.
pub struct Model {
    pub numbers: Box<Numbers>,
    means: Vec<f32>,
    squares: Vec<f32>,
    /// `SMOOTHING` to the power of the steps taken: the share of `squares` that is still its starting zero.
    unseen: f32,
}

impl Model {
    pub fn random(rng: &mut ChaCha8Rng) -> Model {
        let mut numbers = Numbers::zero();
        numbers.0.fill_with(|| rng.random_range(-0.04..0.04));
        // The stages start alike, so that they begin by asking the same of each hidden unit.
        for index in OUTPUTS.skip(2 * HIDDEN) {
            numbers.0[index] = numbers.0[index - 2 * HIDDEN];
        }
        numbers.0[BIAS_ROW * HIDDEN..ROWS.end].fill(0.1);
        Model { numbers, means: vec![0.0; SIZE], squares: vec![0.0; SIZE], unseen: 1.0 }
    }

    /// Moves against the gradient, and zeroes it.
    pub fn step(&mut self, gradient: &mut [f32], rate: f32) {
        self.unseen *= SMOOTHING;
        let (seen, kept) = ((1.0 - self.unseen).sqrt(), 1.0 - rate * DECAY);
        let state = self.means.iter_mut().zip(&mut self.squares);
        for ((number, slope), (mean, square)) in self.numbers.0.iter_mut().zip(gradient).zip(state) {
            // The tiny terms keep an unused input's means from sinking into slow subnormal numbers.
            *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * *slope + 1e-20;
            *square = SMOOTHING * *square + (1.0 - SMOOTHING) * *slope * *slope + 1e-16;
            *number = (*number * kept - rate * seen * *mean / square.sqrt()).clamp(-LIMIT, LIMIT);
            *slope = 0.0;
        }
    }

    /// The engine's file.
    pub fn file(&self) -> Vec<u8> {
        let rounded = |range: Range<usize>, one: f32| {
            self.numbers.0[range].iter().map(move |number| (number * one).round() as i16)
        };
        Weights::encode(
            rounded(ROWS, HIDDEN_ONE.into())
                .chain(rounded(OUTPUTS, OUTPUT_ONE.into()))
                .chain(rounded(OUTPUT_BIASES, OUTPUT_CENTIPAWNS as f32)),
        )
    }
}
