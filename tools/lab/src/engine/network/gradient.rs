//! The loss on a batch of samples, and its gradient.
//!
//! Only some 50 of a sample's 1,536 inputs are on, which general libraries cannot exploit on a processor.
//! Sums are taken in a fixed order, so every machine gets the same weights.

use chess_core::engine::network::{HIDDEN, MATERIAL, OUTPUT_CENTIPAWNS, input, stage};

use super::model::{BIAS_ROW, OUTPUT_BIASES, OUTPUTS, ROWS};
use super::sample::Sample;

/// The hidden units summed at once: as many as the registers hold.
const TILE: usize = 64;
const LANES: usize = 8;
/// The lead at which an error counts a quarter as much as in a level position, in centipawns.
const HALFWAY: f32 = 500.0;

type Row = [f32; HIDDEN];

/// A sample as the network sees it.
struct Example {
    /// The rows that are on, for the mover and for the opponent.
    views: [[u16; 33]; 2],
    rows: usize,
    material: i32,
}

impl Example {
    #[inline(always)]
    fn new(sample: &Sample) -> Example {
        let mut kings = [0; 2];
        for (square, kind) in sample.pieces().filter(|(_, kind)| kind % 6 == 5) {
            kings[kind / 6] = square;
        }
        let mut example = Example { views: [[BIAS_ROW as u16; 33]; 2], rows: 1, material: 0 };
        for (square, kind) in sample.pieces() {
            example.views[0][example.rows] = input(kind, square, kings[0]) as u16;
            example.views[1][example.rows] = input((kind + 6) % 12, square ^ 56, kings[1]) as u16;
            example.material += MATERIAL[kind];
            example.rows += 1;
        }
        example
    }
}

/// Adds the batch's gradient to `gradient`, and returns its summed loss.
#[allow(unsafe_code)]
pub fn accumulate(numbers: &[f32], batch: &[Sample], gradient: &mut [f32]) -> f64 {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2(numbers: &[f32], batch: &[Sample], gradient: &mut [f32]) -> f64 {
            learn_each(numbers, batch, gradient)
        }
        // SAFETY: the processor has AVX2.
        return unsafe { with_avx2(numbers, batch, gradient) };
    }
    learn_each(numbers, batch, gradient)
}

#[inline(always)]
fn learn_each(numbers: &[f32], batch: &[Sample], gradient: &mut [f32]) -> f64 {
    let mut loss = 0.0;
    for sample in batch {
        loss += f64::from(learn(numbers, sample, gradient));
    }
    loss
}

/// Like the Win% curve, but with tails that never go flat, so that lopsided positions are still learned.
fn squashed(centipawns: f32) -> f32 {
    centipawns / (centipawns.abs() + HALFWAY)
}

#[inline(always)]
fn learn(numbers: &[f32], sample: &Sample, gradient: &mut [f32]) -> f32 {
    let example = Example::new(sample);
    let stage = stage(example.rows - 1);
    let outputs = &numbers[OUTPUTS].as_chunks::<HIDDEN>().0[2 * stage..];
    let mut hidden = [[0.0; HIDDEN]; 2];
    let mut output = numbers[OUTPUT_BIASES][stage];
    for view in 0..2 {
        activate(numbers[ROWS].as_chunks().0, &example.views[view][..example.rows], &mut hidden[view]);
        output += weigh(&hidden[view], &outputs[view]);
    }

    let centipawns = example.material as f32 + output * OUTPUT_CENTIPAWNS as f32;
    let error = squashed(centipawns) - squashed(sample.centipawns().into());
    let spread = centipawns.abs() + HALFWAY;
    let slope = 2.0 * error * HALFWAY / (spread * spread) * OUTPUT_CENTIPAWNS as f32;

    gradient[OUTPUT_BIASES][stage] += slope;
    for view in 0..2 {
        let output_slopes = &mut gradient[OUTPUTS].as_chunks_mut::<HIDDEN>().0[2 * stage + view];
        let mut slopes = [0.0; HIDDEN];
        for unit in 0..HIDDEN {
            let clipped = hidden[view][unit];
            output_slopes[unit] += slope * clipped * clipped;
            slopes[unit] = 2.0 * slope * outputs[view][unit] * if clipped < 1.0 { clipped } else { 0.0 };
        }
        spread_over(gradient[ROWS].as_chunks_mut().0, &example.views[view][..example.rows], &slopes);
    }
    error * error
}

#[inline(always)]
fn activate(rows: &[Row], active: &[u16], hidden: &mut Row) {
    for (index, clipped) in hidden.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
        let mut sums = [0.0_f32; TILE];
        for &row in active {
            for (sum, weight) in sums.iter_mut().zip(&rows[usize::from(row)].as_chunks::<TILE>().0[index]) {
                *sum += weight;
            }
        }
        for (clipped, sum) in clipped.iter_mut().zip(sums) {
            *clipped = sum.clamp(0.0, 1.0);
        }
    }
}

#[inline(always)]
fn weigh(hidden: &Row, weights: &Row) -> f32 {
    let mut totals = [0.0; LANES];
    for (clipped, weights) in hidden.as_chunks::<LANES>().0.iter().zip(weights.as_chunks::<LANES>().0) {
        for lane in 0..LANES {
            totals[lane] += clipped[lane] * clipped[lane] * weights[lane];
        }
    }
    totals.iter().sum()
}

#[inline(always)]
fn spread_over(rows: &mut [Row], active: &[u16], slopes: &Row) {
    for (index, &slopes) in slopes.as_chunks::<TILE>().0.iter().enumerate() {
        for &row in active {
            for (total, slope) in
                rows[usize::from(row)].as_chunks_mut::<TILE>().0[index].iter_mut().zip(slopes)
            {
                *total += slope;
            }
        }
    }
}
