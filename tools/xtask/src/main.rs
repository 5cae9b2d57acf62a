//! Builds, packages and plays the game on each platform.

fn main() {}
