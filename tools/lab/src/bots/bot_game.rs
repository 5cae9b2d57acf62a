//! Games between bots, played as the game plays them.

use std::time::{Duration, Instant};

use anyhow::Context;
use chess_core::bot::{BOTS, Bot, RATINGS};
use chess_core::rules::{Color, Game};

use crate::engine::Tally;

/// Parses a level, a character's id or a rating on the command line.
pub fn parse_bot(text: &str) -> anyhow::Result<Bot> {
    let by_rating = || text.parse().ok().filter(|rating| RATINGS.contains(rating)).map(Bot::dial);
    let bot = text.parse().ok().and_then(Bot::at).or_else(by_rating).or_else(|| Bot::named(text));
    bot.context("expected a level from 1 to 12, a rating from 250 to 2700, or an id such as pip")
}

pub fn or_everyone(bots: &[Bot]) -> Vec<Bot> {
    if bots.is_empty() { BOTS.to_vec() } else { bots.to_vec() }
}

/// The first bot's score against the second, and the games. It is White in the even ones.
pub fn play_match([first, second]: [Bot; 2], games: u64, seed: u64) -> anyhow::Result<(Tally, Vec<Game>)> {
    let (mut tally, mut played) = (Tally::default(), Vec::new());
    for round in 0..games {
        let side = Color::ALL[round as usize % 2];
        let game = play(
            if side == Color::White { [first, second] } else { [second, first] },
            seed.wrapping_add(round),
        )?;
        tally.record(side, game.outcome().and_then(|outcome| outcome.winner));
        played.push(game);
    }
    Ok((tally, played))
}

/// Plays White's and Black's bot to the end, and returns the longest that each took over a move.
pub fn finish(game: &mut Game, bots: [Bot; 2], seed: u64) -> anyhow::Result<[Duration; 2]> {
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
pub fn play(bots: [Bot; 2], seed: u64) -> anyhow::Result<Game> {
    let mut game = Game::default();
    finish(&mut game, bots, seed)?;
    Ok(game)
}
