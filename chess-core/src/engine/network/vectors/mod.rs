//! The network's two inner loops, for each kind of processor. Sums wrap, so their order cannot matter.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "aarch64")]
mod neon;
mod plain;
#[cfg(target_arch = "wasm32")]
mod simd128;

use super::INPUTS;
use super::weights::Row;

/// A way to run the network that this processor has. All give the same answers; the default is the fastest.
#[derive(Clone, Copy)]
pub struct VectorPath {
    name: &'static str,
    /// Adds the rows in the first list to the sums, and subtracts those in the second.
    pub(super) update: fn(&mut Row, &[Row; INPUTS], &[u16], &[u16]),
    /// Clips, squares and weighs both views' sums.
    pub(super) output: fn([&Row; 2], &[Row; 2]) -> i32,
}

impl VectorPath {
    pub(super) const PLAIN: VectorPath =
        VectorPath { name: "plain", update: plain::update::<64>, output: plain::output };

    /// The plain path, then any faster one.
    pub fn available() -> impl Iterator<Item = VectorPath> {
        std::iter::once(VectorPath::PLAIN).chain(VectorPath::special())
    }

    /// `plain`, `AVX2`, `NEON` or `SIMD128`.
    pub fn name(self) -> &'static str {
        self.name
    }

    fn special() -> Option<VectorPath> {
        #[cfg(target_arch = "x86_64")]
        return avx2::detect();
        #[cfg(target_arch = "aarch64")]
        return neon::detect();
        #[cfg(target_arch = "wasm32")]
        return Some(simd128::PATH);
        #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64", target_arch = "wasm32")))]
        None
    }
}

impl Default for VectorPath {
    fn default() -> VectorPath {
        VectorPath::special().unwrap_or(VectorPath::PLAIN)
    }
}
