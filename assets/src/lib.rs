//! All that is seen, heard and read in Gachamate.

pub mod canvas;
pub mod coach;
pub mod messages;
pub mod puzzles;
pub mod sets;
pub mod shaders;
pub mod typeface;
