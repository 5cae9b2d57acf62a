//! The puzzles, mined by `lab mine` from games between the bots.

/// One puzzle a line, from the easiest up, in the text form of `chess_core::puzzle::Puzzle`.
pub const PUZZLES: &str = include_str!("puzzles.txt");
