//! The data that Gachamate embeds, so that its program stands alone.

pub mod canvas;
pub mod puzzles;
pub mod sets;
pub mod shaders;
pub mod typeface;
