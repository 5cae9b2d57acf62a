//! The network in floating point, as one list of numbers in the order of the engine's file.

use std::ops::Range;

use chess_core::engine::network::{
    HIDDEN, HIDDEN_ONE, INPUTS, OUTPUT_CENTIPAWNS, OUTPUT_LIMIT, OUTPUT_ONE, STAGES, Weights,
};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::adam::Adam;

/// The hidden biases are the row of an input that is always on.
pub const BIAS_ROW: usize = INPUTS;
pub const ROWS: Range<usize> = 0..(INPUTS + 1) * HIDDEN;
pub const OUTPUTS: Range<usize> = ROWS.end..ROWS.end + STAGES * 2 * HIDDEN;
pub const OUTPUT_BIASES: Range<usize> = OUTPUTS.end..OUTPUTS.end + STAGES;
pub const SIZE: usize = OUTPUT_BIASES.end;

/// No weight may be larger, or the engine's 16-bit products would overflow.
const LIMIT: f32 = OUTPUT_LIMIT as f32 / OUTPUT_ONE as f32;
const DECAY: f32 = 0.03;

pub type Numbers = crate::adam::Numbers<SIZE>;

pub struct Model {
    pub numbers: Box<Numbers>,
    adam: Adam,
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
        Model { numbers, adam: Adam::new(SIZE, DECAY, LIMIT) }
    }

    /// Moves against the gradient, and zeroes it.
    pub fn step(&mut self, gradient: &mut [f32], rate: f32) {
        self.adam.step(&mut self.numbers.0, gradient, rate);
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
