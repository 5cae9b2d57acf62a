//! Gachamate.

mod scene;
