//! Gachamate.

mod profile;
mod rewards;
mod save;
mod scene;
mod sound;
