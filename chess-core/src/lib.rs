//! Everything in Gachamate that is chess: the rules, the engine and its bots, the coach, and the two
//! puzzle modes.
//!
//! Nothing here reads a file, the date or a global generator. Time and randomness are arguments, so the
//! same input gives the same answer on every platform.

pub mod advice;
pub mod bot;
mod dice;
pub mod engine;
pub mod exercise;
pub mod human;
pub mod notation;
pub mod openings;
pub mod pgn;
pub mod puzzle;
pub mod review;
pub mod ride;
pub mod rogue;
pub mod rules;
pub mod text;
pub mod tree;
