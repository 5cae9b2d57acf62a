//! The inner loops in ordinary Rust, which the other paths are tested against.

use super::super::weights::Row;
use super::super::{HIDDEN_ONE, INPUTS};

/// Works on `TILE` sums at a time: as many as the registers hold. A release build vectorises this under any instruction set.
#[inline(always)]
pub fn update<const TILE: usize>(sums: &mut Row, rows: &[Row; INPUTS], added: &[u16], removed: &[u16]) {
    let (add, subtract) = (
        |sum: i16, &[term]: &[i16; 1]| sum.wrapping_add(term),
        |sum: i16, &[term]: &[i16; 1]| sum.wrapping_sub(term),
    );
    by_tiles::<_, 1, TILE>(sums, rows, [added, removed], (|&[sum]| sum, |sum| [sum]), (add, subtract));
}

/// The same loop over vectors of `LANES`, `TILE` of them at a time. A build for size vectorises nothing by itself.
#[inline(always)]
pub fn by_tiles<V: Copy, const LANES: usize, const TILE: usize>(
    sums: &mut Row,
    rows: &[Row; INPUTS],
    [added, removed]: [&[u16]; 2],
    (load, store): (impl Fn(&[i16; LANES]) -> V, impl Fn(V) -> [i16; LANES]),
    (add, subtract): (impl Fn(V, &[i16; LANES]) -> V, impl Fn(V, &[i16; LANES]) -> V),
) {
    for (index, stored) in sums.0.as_chunks_mut::<LANES>().0.as_chunks_mut::<TILE>().0.iter_mut().enumerate()
    {
        let weights =
            |input: u16| &rows[usize::from(input)].0.as_chunks::<LANES>().0.as_chunks::<TILE>().0[index];
        let mut tile = [load(&stored[0]); TILE];
        for (sum, stored) in tile.iter_mut().zip(&*stored) {
            *sum = load(stored);
        }
        for &input in added {
            for (sum, weight) in tile.iter_mut().zip(weights(input)) {
                *sum = add(*sum, weight);
            }
        }
        for &input in removed {
            for (sum, weight) in tile.iter_mut().zip(weights(input)) {
                *sum = subtract(*sum, weight);
            }
        }
        for (stored, sum) in stored.iter_mut().zip(tile) {
            *stored = store(sum);
        }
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
