//! What the journey tests share.

pub mod journey;
pub mod monkey;
