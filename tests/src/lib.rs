//! What the journey tests share.

pub mod first_format;
pub mod journey;
pub mod monkey;
