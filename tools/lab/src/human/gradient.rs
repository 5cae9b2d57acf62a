//! The human model in floating point: its loss on one move, and the gradient.

use std::f32::consts::LN_2;
use std::ops::Range;

use chess_core::human::Inputs;
use chess_core::human::network::{
    FIRST, ONE, OUTPUT_DOUBLINGS, RATING_ROWS, ROWS, SECOND, WIDTH, rating_rows,
};

use super::examples::{Example, Examples};

/// Each file after the first has a row of its own, since its ratings are on another scale. They are not shipped.
pub const OTHER_SOURCES: usize = 7;
pub const SHIPPED_ROWS: Range<usize> = 0..(ROWS + RATING_ROWS) * WIDTH;
const ALL_ROWS: Range<usize> = 0..SHIPPED_ROWS.end + OTHER_SOURCES * WIDTH;
pub const LAYERS: Range<usize> = ALL_ROWS.end..ALL_ROWS.end + (FIRST + 2) * SECOND;

const NATS: f32 = OUTPUT_DOUBLINGS as f32 * LN_2;
/// A move that is rightly thought unlikely teaches little, so those under this chance take turns to stand for the rest.
const FAINT: f32 = 0.02;

type Row = [f32; WIDTH];
type Layer = [f32; SECOND];

#[derive(Clone, Copy, Default)]
pub struct Fit {
    pub loss: f64,
    /// How often the top move was the person's.
    pub matched: usize,
}

#[repr(align(64))]
struct Pass {
    own: Row,
    second: Layer,
    chance: f32,
}

/// Adds the batch's gradient to `gradient`.
#[allow(unsafe_code)]
pub fn accumulate(numbers: &[f32], examples: &Examples, batch: &[Example], gradient: &mut [f32]) -> Fit {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2(numbers: &[f32], examples: &Examples, batch: &[Example], gradient: &mut [f32]) -> Fit {
            learn_each(numbers, examples, batch, gradient)
        }
        // SAFETY: the processor has AVX2.
        return unsafe { with_avx2(numbers, examples, batch, gradient) };
    }
    learn_each(numbers, examples, batch, gradient)
}

#[inline(always)]
fn learn_each(numbers: &[f32], examples: &Examples, batch: &[Example], gradient: &mut [f32]) -> Fit {
    let (rows, layers): (&[Row], &[Layer]) = (numbers[ALL_ROWS].as_chunks().0, numbers[LAYERS].as_chunks().0);
    let (row_slopes, layer_slopes) = gradient.split_at_mut(ALL_ROWS.end);
    let (row_slopes, layer_slopes) = (row_slopes.as_chunks_mut::<WIDTH>().0, layer_slopes.as_chunks_mut().0);
    let by_unit: [[f32; FIRST]; SECOND] =
        std::array::from_fn(|unit| std::array::from_fn(|at| layers[at][unit]));
    let (mut fit, mut passes, mut owed) = (Fit::default(), Vec::new(), 0.0);
    for &example in batch {
        let (inputs, rating, played) = examples.open(example);
        let player = player_rows(rating, example.source);
        let mut shared = sum(rows, inputs.situation());
        for (row, share) in player {
            add(&mut shared, &rows[row], share);
        }
        forward(rows, layers, &inputs, &shared, &mut passes);
        fit.loss -= f64::from(passes[played].chance.ln());
        fit.matched += usize::from(passes.iter().all(|pass| pass.chance <= passes[played].chance));

        let mut shared_slope = [0.0; WIDTH];
        for (index, (pass, own_rows)) in passes.iter().zip(inputs.moves()).enumerate() {
            let mut error = pass.chance - f32::from(index == played);
            if index != played && error < FAINT {
                owed += error;
                if owed < FAINT {
                    continue;
                }
                (owed, error) = (owed - FAINT, FAINT);
            }
            let second = second_slope(layers, pass, NATS * error, layer_slopes);
            let mut slope = [0.0; WIDTH];
            first_slope(&by_unit, &shared, &pass.own, &second, &mut slope, layer_slopes);
            add(&mut shared_slope, &slope, 1.0);
            for at in FIRST..WIDTH {
                slope[at] = NATS * error * shared[at];
                shared_slope[at] += NATS * error * pass.own[at];
            }
            spread(row_slopes, own_rows, &slope);
        }
        spread(row_slopes, inputs.situation(), &shared_slope);
        for (row, share) in player {
            add(&mut row_slopes[row], &shared_slope, share);
        }
    }
    fit
}

fn player_rows(rating: u16, source: u8) -> [(usize, f32); 3] {
    let [lower, upper] = rating_rows(rating).map(|(row, share)| (row, share as f32 / ONE as f32));
    [lower, upper, (ROWS + RATING_ROWS + usize::from(source) - 1, f32::from(source > 0))]
}

#[inline(always)]
fn forward(rows: &[Row], layers: &[Layer], inputs: &Inputs, shared: &Row, passes: &mut Vec<Pass>) {
    passes.clear();
    for own_rows in inputs.moves() {
        let (own, mut second) = (sum(rows, own_rows), layers[FIRST]);
        let (lit, count) = lit_units(shared, &own);
        for &at in &lit[..count] {
            add(&mut second, &layers[usize::from(at)], shared[usize::from(at)] + own[usize::from(at)]);
        }
        let deep = second.iter().zip(layers[FIRST + 1]).map(|(sum, weight)| sum.max(0.0) * weight);
        let paired = shared[FIRST..].iter().zip(&own[FIRST..]).map(|(shared, own)| shared * own);
        passes.push(Pass { own, second, chance: NATS * (deep.sum::<f32>() + paired.sum::<f32>()) });
    }
    let most = passes.iter().map(|pass| pass.chance).fold(f32::MIN, f32::max);
    passes.iter_mut().for_each(|pass| pass.chance = (pass.chance - most).max(-40.0).exp());
    let total: f32 = passes.iter().map(|pass| pass.chance).sum();
    passes.iter_mut().for_each(|pass| pass.chance /= total);
}

/// The units of the first layer that are above zero, listed without a branch that would be guessed wrong.
#[inline(always)]
fn lit_units(shared: &Row, own: &Row) -> ([u8; 256], usize) {
    let (mut lit, mut count) = ([0; 256], 0_u8);
    for at in 0..FIRST {
        lit[usize::from(count)] = at as u8;
        count += u8::from(shared[at] + own[at] > 0.0);
    }
    (lit, count.into())
}

#[inline(always)]
fn second_slope(layers: &[Layer], pass: &Pass, error: f32, slopes: &mut [Layer]) -> Layer {
    let mut slope = [0.0; SECOND];
    for unit in 0..SECOND {
        slope[unit] = if pass.second[unit] > 0.0 { error * layers[FIRST + 1][unit] } else { 0.0 };
        slopes[FIRST + 1][unit] += error * pass.second[unit].max(0.0);
    }
    add(&mut slopes[FIRST], &slope, 1.0);
    slope
}

#[inline(always)]
fn first_slope(
    by_unit: &[[f32; FIRST]; SECOND],
    shared: &Row,
    own: &Row,
    second: &Layer,
    slope: &mut Row,
    slopes: &mut [Layer],
) {
    let mut sums = [0.0; FIRST];
    for (weights, &share) in by_unit.iter().zip(second) {
        add(&mut sums, weights, share);
    }
    let (lit, count) = lit_units(shared, own);
    for at in lit[..count].iter().map(|&at| usize::from(at)) {
        slope[at] = sums[at];
        add(&mut slopes[at], second, shared[at] + own[at]);
    }
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], share: f32) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += share * term;
    }
}

/// Half a row at a time, which is as much as the registers hold.
#[inline(always)]
fn sum(rows: &[Row], which: &[u16]) -> Row {
    let mut sums = [0.0; WIDTH];
    for (half, sums) in sums.as_chunks_mut::<{ WIDTH / 2 }>().0.iter_mut().enumerate() {
        let mut kept = [0.0; WIDTH / 2];
        for &row in which {
            add(&mut kept, &rows[usize::from(row)].as_chunks().0[half], 1.0);
        }
        *sums = kept;
    }
    sums
}

#[inline(always)]
fn spread(slopes: &mut [Row], which: &[u16], slope: &Row) {
    for &row in which {
        add(&mut slopes[usize::from(row)], slope, 1.0);
    }
}
