//! How long a bot seems to think. Every pause is under two seconds, so no clock in the game runs out.

use crate::rules::{Game, Move, scramble};

/// For a move that needs no thought.
pub fn at_a_glance(luck: u64) -> u32 {
    350 + jitter(luck, 350)
}

/// Longer with more moves to choose from, and brisk in a long game.
pub fn before(game: &Game, mv: Move, luck: u64) -> u32 {
    let choices = game.position().legal_moves().len() as u32;
    let is_recapture = game.moves().last().is_some_and(|last| last.is_capture() && last.to() == mv.to());
    if choices <= 2 || is_recapture || game.moves().len() > 120 {
        at_a_glance(luck)
    } else {
        500 + jitter(luck, 300 + 25 * choices.min(45))
    }
}

fn jitter(luck: u64, range: u32) -> u32 {
    (scramble(luck) % u64::from(range)) as u32
}
