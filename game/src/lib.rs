//! Gachamate.

mod save;
mod scene;
mod sound;
