//! The inner loops for 64-bit ARM processors.

#![allow(unsafe_code)]

use std::arch::aarch64::*;
use std::arch::is_aarch64_feature_detected;

use super::super::weights::Row;
use super::super::{HIDDEN_ONE, INPUTS};
use super::{VectorPath, plain};

pub fn detect() -> Option<VectorPath> {
    // SAFETY: this is handed out only once the processor is known to have NEON.
    is_aarch64_feature_detected!("neon").then_some(VectorPath {
        name: "NEON",
        update: |sums, rows, added, removed| unsafe { update(sums, rows, added, removed) },
        output: |views, weights| unsafe { output(views, weights) },
    })
}

#[inline]
#[target_feature(enable = "neon")]
fn load(lanes: &[i16; 8]) -> int16x8_t {
    // SAFETY: it reads the eight lanes that it is given.
    unsafe { vld1q_s16(lanes.as_ptr()) }
}

#[target_feature(enable = "neon")]
fn update(sums: &mut Row, rows: &[Row; INPUTS], added: &[u16], removed: &[u16]) {
    // SAFETY: both are eight 16-bit integers.
    let store = |vector| unsafe { std::mem::transmute::<int16x8_t, [i16; 8]>(vector) };
    plain::by_tiles::<_, 8, 16>(
        sums,
        rows,
        [added, removed],
        (|lanes| load(lanes), store),
        (|sum, lanes| vaddq_s16(sum, load(lanes)), |sum, lanes| vsubq_s16(sum, load(lanes))),
    );
}

#[target_feature(enable = "neon")]
fn output(views: [&Row; 2], weights: &[Row; 2]) -> i32 {
    let (zero, one) = (vdupq_n_s16(0), vdupq_n_s16(HIDDEN_ONE));
    // Two totals, so that neither multiplication waits for the other.
    let (mut low, mut high) = (vdupq_n_s32(0), vdupq_n_s32(0));
    for (view, weights) in views.into_iter().zip(weights) {
        for (sums, weights) in view.0.as_chunks().0.iter().zip(weights.0.as_chunks().0) {
            let clipped = vminq_s16(vmaxq_s16(load(sums), zero), one);
            let weighed = vmulq_s16(clipped, load(weights));
            low = vmlal_s16(low, vget_low_s16(weighed), vget_low_s16(clipped));
            high = vmlal_high_s16(high, weighed, clipped);
        }
    }
    vaddvq_s32(vaddq_s32(low, high))
}
