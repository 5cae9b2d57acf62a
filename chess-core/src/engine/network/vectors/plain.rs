//! The inner loops in ordinary Rust, which the other paths are tested against.

use super::super::weights::Row;
use super::super::{HIDDEN_ONE, INPUTS};

/// Works on `TILE` sums at a time: as many as the registers hold. Compilers vectorise this well, so every path
/// inlines it under its own instruction set.
#[inline(always)]
pub fn update<const TILE: usize>(sums: &mut Row, rows: &[Row; INPUTS], added: &[u16], removed: &[u16]) {
    for (index, stored) in sums.0.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
        let weights = |input: u16| &rows[usize::from(input)].0.as_chunks::<TILE>().0[index];
        let mut tile = *stored;
        for &input in added {
            for (sum, &weight) in tile.iter_mut().zip(weights(input)) {
                *sum = sum.wrapping_add(weight);
            }
        }
        for &input in removed {
            for (sum, &weight) in tile.iter_mut().zip(weights(input)) {
                *sum = sum.wrapping_sub(weight);
            }
        }
        *stored = tile;
    }
}

pub fn output(views: [&Row; 2], weights: &[Row; 2]) -> i32 {
    let mut total = 0_i32;
    for (view, weights) in views.into_iter().zip(weights) {
        for (&sum, &weight) in view.0.iter().zip(&weights.0) {
            let clipped = sum.clamp(0, HIDDEN_ONE);
            // The weight goes in before the square, which keeps both factors in 16 bits.
            total = total.wrapping_add(i32::from(clipped.wrapping_mul(weight)) * i32::from(clipped));
        }
    }
    total
}
