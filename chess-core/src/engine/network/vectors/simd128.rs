//! The inner loops for WebAssembly. A module cannot ask what a browser has, so this one needs SIMD to load.

use std::arch::wasm32::*;

use super::super::weights::Row;
use super::super::{HIDDEN_ONE, INPUTS};
use super::{VectorPath, plain};

pub const PATH: VectorPath = VectorPath {
    name: "SIMD128",
    update: |sums, rows, added, removed| update(sums, rows, added, removed),
    output: |views, weights| output(views, weights),
};

#[target_feature(enable = "simd128")]
fn update(sums: &mut Row, rows: &[Row; INPUTS], added: &[u16], removed: &[u16]) {
    plain::update::<64>(sums, rows, added, removed);
}

#[target_feature(enable = "simd128")]
fn output(views: [&Row; 2], weights: &[Row; 2]) -> i32 {
    let load = |&[a, b, c, d, e, f, g, h]: &[i16; 8]| i16x8(a, b, c, d, e, f, g, h);
    let (zero, one) = (i16x8_splat(0), i16x8_splat(HIDDEN_ONE));
    let mut total = zero;
    for (view, weights) in views.into_iter().zip(weights) {
        for (sums, weights) in view.0.as_chunks().0.iter().zip(weights.0.as_chunks().0) {
            let clipped = i16x8_min(i16x8_max(load(sums), zero), one);
            total = i32x4_add(total, i32x4_dot_i16x8(i16x8_mul(clipped, load(weights)), clipped));
        }
    }
    let pairs = i32x4_add(total, i32x4_shuffle::<2, 3, 0, 1>(total, total));
    i32x4_extract_lane::<0>(pairs).wrapping_add(i32x4_extract_lane::<1>(pairs))
}
