//! Plays bots against someone who has only just learnt the moves.

use std::io::{self, Write};

use anyhow::{Context, Result};
use chess_core::bot::Bot;
use chess_core::engine::exchange;
use chess_core::rules::{Color, Game, Move, Position, Role};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::bot_game::parse_bot;
use crate::engine::Tally;

/// The chance that the beginner notices a mate, a piece to win, or that a move gives a piece away.
const NOTICES: f64 = 0.75;

#[derive(clap::Args)]
pub struct Args {
    /// The bots to play, as levels, ids or ratings
    #[arg(value_parser = parse_bot, default_value = "pip")]
    bots: Vec<Bot>,
    /// Games against each, with colours alternating
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
}

impl Args {
    pub fn run(self) -> Result<()> {
        for bot in self.bots {
            let mut tally = Tally::default();
            for seed in 0..self.games {
                let (side, mut game) = (Color::ALL[seed as usize % 2], Game::default());
                let mut dice = ChaCha8Rng::seed_from_u64(seed);
                while game.outcome().is_none() {
                    let mv = match game.position().turn() == side {
                        true => beginners_move(game.position(), &mut dice),
                        false => bot.reply(&game, seed).map(|reply| reply.mv),
                    };
                    game.play(mv.context("no move")?)?;
                }
                tally.record(side, game.outcome().and_then(|outcome| outcome.winner));
            }
            writeln!(io::stdout(), "beginner v {}\t{tally}", bot.key())?;
        }
        Ok(())
    }
}

/// It has no plan but to push a pawn or give check now and then, and never looks at what is threatened.
fn beginners_move(position: &Position, dice: &mut ChaCha8Rng) -> Option<Move> {
    let moves = position.legal_moves();
    let is_safe = |mv: Move| exchange(position, mv) >= 0 && !position.after(mv).is_stalemate();
    let wishes: [(f64, &dyn Fn(Move) -> bool); 4] = [
        (NOTICES, &|mv| position.after(mv).is_checkmate()),
        (NOTICES, &|mv| exchange(position, mv) > 0 && mv.promotion().is_none_or(|role| role == Role::Queen)),
        (0.3, &|mv| is_safe(mv) && (mv.role() == Role::Pawn || position.after(mv).in_check())),
        (NOTICES, &is_safe),
    ];
    for (chance, is_wished) in wishes {
        let wished: Vec<Move> = moves.iter().copied().filter(|&mv| is_wished(mv)).collect();
        if dice.random_bool(chance) && !wished.is_empty() {
            return wished.choose(dice).copied();
        }
    }
    moves.choose(dice).copied()
}
