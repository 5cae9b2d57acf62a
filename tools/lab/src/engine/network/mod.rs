//! Making the engine's network: labelling positions, and training on them.

mod example;
mod gradient;
pub mod label;
mod model;
mod sample;
mod teacher;
pub mod train;
mod variation;
