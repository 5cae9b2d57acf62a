//! The inner loops for WebAssembly. A module cannot ask what a browser has, so this one needs SIMD to load.

#![allow(unsafe_code)]

use std::arch::wasm32::*;

use super::super::weights::Row;
use super::super::{HIDDEN_ONE, INPUTS};
use super::{VectorPath, plain};

pub const PATH: VectorPath = VectorPath {
    name: "SIMD128",
    update: |sums, rows, added, removed| update(sums, rows, added, removed),
    output: |views, weights| output(views, weights),
};

#[inline]
#[target_feature(enable = "simd128")]
fn load(lanes: &[i16; 8]) -> v128 {
    // SAFETY: it reads the eight lanes that it is given.
    unsafe { v128_load(lanes.as_ptr().cast()) }
}

#[target_feature(enable = "simd128")]
fn update(sums: &mut Row, rows: &[Row; INPUTS], added: &[u16], removed: &[u16]) {
    // SAFETY: both are sixteen bytes, with no invalid values.
    let store = |vector| unsafe { std::mem::transmute::<v128, [i16; 8]>(vector) };
    plain::by_tiles::<_, 8, 8>(
        sums,
        rows,
        [added, removed],
        (|lanes| load(lanes), store),
        (|sum, lanes| i16x8_add(sum, load(lanes)), |sum, lanes| i16x8_sub(sum, load(lanes))),
    );
}

#[target_feature(enable = "simd128")]
fn output(views: [&Row; 2], weights: &[Row; 2]) -> i32 {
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
