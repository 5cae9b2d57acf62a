//! The data that Gachamate embeds, so that its program stands alone.

pub mod sets;
pub mod shaders;
