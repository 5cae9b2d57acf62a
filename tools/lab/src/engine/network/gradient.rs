//! The loss on a batch of samples, and its gradient.
//!
//! Only some 50 of a sample's 1,536 inputs are on, which general libraries cannot exploit on a processor.
//! Sums are taken in a fixed order, so every machine gets the same weights.

use chess_core::engine::network::{HIDDEN, OUTPUT_CENTIPAWNS};

use super::example::Example;
use super::model::{OUTPUT_BIASES, OUTPUTS, ROWS};
use super::sample::Sample;

/// The hidden units summed at once: as many as the registers hold.
const TILE: usize = 64;
const LANES: usize = 32;
/// The samples that share one pass over the rows.
const GROUP: usize = 512;
/// The lead at which an error counts a quarter as much as in a level position, in centipawns.
const HALFWAY: f32 = 350.0;

type Row = [f32; HIDDEN];

/// Both views' hidden layers.
#[derive(Clone)]
#[repr(align(64))]
struct Layers([Row; 2]);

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

/// Goes through many samples for each tile of hidden units, since one tile of all the rows fits in the cache.
#[inline(always)]
fn learn_each(numbers: &[f32], batch: &[Sample], gradient: &mut [f32]) -> f64 {
    let (mut loss, mut layers) = (0.0, vec![Layers([[0.0; HIDDEN]; 2]); GROUP]);
    for group in batch.chunks(GROUP) {
        let examples: Vec<Example> = group.iter().map(Example::new).collect();
        for tile in 0..HIDDEN / TILE {
            for (example, Layers(hidden)) in examples.iter().zip(&mut layers) {
                for (view, hidden) in hidden.iter_mut().enumerate() {
                    hidden.as_chunks_mut().0[tile] =
                        activate(numbers[ROWS].as_chunks().0, example.rows(view), tile);
                }
            }
        }
        for (example, Layers(hidden)) in examples.iter().zip(&mut layers) {
            loss += f64::from(judge(numbers, example, hidden, gradient));
        }
        for tile in 0..HIDDEN / TILE {
            for (example, Layers(slopes)) in examples.iter().zip(&layers) {
                for (view, slopes) in slopes.iter().enumerate() {
                    spread(
                        gradient[ROWS].as_chunks_mut().0,
                        example.rows(view),
                        tile,
                        slopes.as_chunks().0[tile],
                    );
                }
            }
        }
    }
    loss
}

#[inline(always)]
fn activate(rows: &[Row], active: &[u16], tile: usize) -> [f32; TILE] {
    let mut sums = [0.0; TILE];
    for &row in active {
        for (sum, weight) in sums.iter_mut().zip(&rows[usize::from(row)].as_chunks::<TILE>().0[tile]) {
            *sum += weight;
        }
    }
    sums
}

#[inline(always)]
fn spread(rows: &mut [Row], active: &[u16], tile: usize, slopes: [f32; TILE]) {
    for &row in active {
        for (total, slope) in rows[usize::from(row)].as_chunks_mut::<TILE>().0[tile].iter_mut().zip(&slopes) {
            *total += slope;
        }
    }
}

/// Like the Win% curve, but with tails that never go flat, so that lopsided positions are still learned.
fn squashed(centipawns: f32) -> f32 {
    centipawns / (centipawns.abs() + HALFWAY)
}

/// Returns the loss, adds to the output layer's gradient, and replaces each hidden sum by its slope.
#[inline(always)]
fn judge(numbers: &[f32], example: &Example, hidden: &mut [Row; 2], gradient: &mut [f32]) -> f32 {
    let (stage, hidden) = (example.stage(), hidden.as_flattened_mut());
    let weights = &numbers[OUTPUTS].as_chunks::<{ 2 * HIDDEN }>().0[stage];
    for sum in hidden.iter_mut() {
        *sum = sum.clamp(0.0, 1.0);
    }
    let output = numbers[OUTPUT_BIASES][stage] + weigh(hidden, weights);
    let centipawns = example.material as f32 + output * OUTPUT_CENTIPAWNS as f32;
    let error = squashed(centipawns) - squashed(example.target);
    let flatness = centipawns.abs() + HALFWAY;
    let slope = 2.0 * error * HALFWAY / (flatness * flatness) * OUTPUT_CENTIPAWNS as f32;

    gradient[OUTPUT_BIASES][stage] += slope;
    let weight_slopes = &mut gradient[OUTPUTS].as_chunks_mut::<{ 2 * HIDDEN }>().0[stage];
    for ((unit, weight), weight_slope) in hidden.iter_mut().zip(weights).zip(weight_slopes) {
        *weight_slope += slope * *unit * *unit;
        *unit = 2.0 * slope * weight * if *unit < 1.0 { *unit } else { 0.0 };
    }
    error * error
}

#[inline(always)]
fn weigh(hidden: &[f32], weights: &[f32]) -> f32 {
    let mut totals = [0.0; LANES];
    for (clipped, weights) in hidden.as_chunks::<LANES>().0.iter().zip(weights.as_chunks::<LANES>().0) {
        for lane in 0..LANES {
            totals[lane] += clipped[lane] * clipped[lane] * weights[lane];
        }
    }
    totals.iter().sum()
}

#[cfg(test)]
mod tests {
    use chess_core::rules::Position;
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::super::model::{Model, SIZE};
    use super::*;

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let position: Position = "r4rk1/1b2qppp/p3pn2/1p6/3P4/1B3N2/PP2QPPP/2RK3R b".parse().unwrap();
        let batch = [Sample::new(&position, 150)];
        let numbers = Model::random(&mut ChaCha8Rng::seed_from_u64(0)).numbers.0.to_vec();
        let mut gradient = vec![0.0; SIZE];
        accumulate(&numbers, &batch, &mut gradient);
        for layer in [ROWS, OUTPUTS, OUTPUT_BIASES] {
            let steepest = layer.max_by(|&a, &b| gradient[a].abs().total_cmp(&gradient[b].abs())).unwrap();
            let loss_after = |nudge: f32| {
                let mut nudged = numbers.clone();
                nudged[steepest] += nudge;
                accumulate(&nudged, &batch, &mut vec![0.0; SIZE])
            };
            let slope = (loss_after(0.005) - loss_after(-0.005)) / 0.01;
            assert!((slope / f64::from(gradient[steepest]) - 1.0).abs() < 0.02, "{slope} at {steepest}");
        }
    }
}
