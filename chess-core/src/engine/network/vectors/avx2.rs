//! The inner loops for x86-64 processors with AVX2.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::super::weights::Row;
use super::super::{HIDDEN_ONE, INPUTS};
use super::{VectorPath, plain};

pub fn detect() -> Option<VectorPath> {
    // SAFETY: these are handed out only once the processor is known to have AVX2.
    is_x86_feature_detected!("avx2").then_some(VectorPath {
        name: "AVX2",
        update: |sums, rows, added, removed| unsafe { update(sums, rows, added, removed) },
        output: |views, weights| unsafe { output(views, weights) },
    })
}

#[target_feature(enable = "avx2")]
fn update(sums: &mut Row, rows: &[Row; INPUTS], added: &[u16], removed: &[u16]) {
    plain::update::<128>(sums, rows, added, removed);
}

#[target_feature(enable = "avx2")]
fn output(views: [&Row; 2], weights: &[Row; 2]) -> i32 {
    // SAFETY: both types are 32 bytes of plain integers.
    let load = |lanes: &[i16; 16]| unsafe { transmute::<[i16; 16], __m256i>(*lanes) };
    let (zero, one) = (_mm256_setzero_si256(), _mm256_set1_epi16(HIDDEN_ONE));
    let mut total = zero;
    for (view, weights) in views.into_iter().zip(weights) {
        for (sums, weights) in view.0.as_chunks().0.iter().zip(weights.0.as_chunks().0) {
            let clipped = _mm256_min_epi16(_mm256_max_epi16(load(sums), zero), one);
            let weighed = _mm256_mullo_epi16(clipped, load(weights));
            total = _mm256_add_epi32(total, _mm256_madd_epi16(weighed, clipped));
        }
    }
    // SAFETY: as above.
    unsafe { transmute::<__m256i, [i32; 8]>(total) }.into_iter().fold(0, i32::wrapping_add)
}
