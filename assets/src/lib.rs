//! All that is seen, heard and read in Gachamate.

pub mod canvas;
pub mod cast;
pub mod coach;
pub mod flourishes;
pub mod icon;
pub mod journey;
pub mod messages;
pub mod packs;
#[allow(missing_docs, reason = "comments there say only what a name cannot")]
pub mod places;
#[allow(missing_docs, reason = "comments there say only what a name cannot")]
pub mod sculpt;
pub mod sets;
pub mod shaders;
#[allow(missing_docs, reason = "comments there say only what a name cannot")]
pub mod sound;
pub mod typeface;
pub mod weekly;
