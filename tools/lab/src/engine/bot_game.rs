//! Games between bots, played as the game plays them.

use std::time::{Duration, Instant};

use anyhow::Context;
use chess_core::bot::{BOTS, Bot};
use chess_core::rules::Game;

/// Parses a level on the command line.
pub fn bot_at(level: &str) -> anyhow::Result<&'static Bot> {
    level.parse().ok().and_then(Bot::at).with_context(|| format!("levels run from 1 to {}", BOTS.len()))
}

/// Plays White's and Black's bot to the end, and returns the longest that each took over a move.
pub fn finish(game: &mut Game, bots: [&Bot; 2], seed: u64) -> anyhow::Result<[Duration; 2]> {
    let mut slowest = [Duration::ZERO; 2];
    while game.outcome().is_none() {
        let (side, start) = (game.position().turn().index(), Instant::now());
        let reply =
            bots[side].reply(game, seed).with_context(|| format!("no move in {}", game.position()))?;
        slowest[side] = slowest[side].max(start.elapsed());
        game.play(reply.mv).with_context(|| format!("{} in {}", reply.mv, game.position()))?;
    }
    Ok(slowest)
}

/// A whole game from the usual start.
pub fn play(bots: [&Bot; 2], seed: u64) -> anyhow::Result<Game> {
    let mut game = Game::default();
    finish(&mut game, bots, seed)?;
    Ok(game)
}
