//! Matches for the simulated players, judged move by move.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use chess_core::bot::Bot;
use chess_core::engine::Engine;
use chess_core::pgn::Reader;
use chess_core::review;
use chess_core::rules::{Color, Game};
use model::rewards;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::players::{Mover, Player};

pub struct Played {
    pub game: Game,
    pub side: Color,
    /// Of each position, as a job would give them.
    pub assessments: Vec<String>,
}

impl Played {
    /// The player takes White in even-numbered games.
    pub fn new(player: &Player, number: u64) -> Result<Self> {
        let side = Color::ALL[number as usize % 2];
        let mut dice = ChaCha8Rng::seed_from_u64(number);
        let mut game = Game::default();
        while game.outcome().is_none() {
            let is_players_turn = game.position().turn() == side;
            if is_players_turn && player.gives_up_after == Some(game.moves().len() / 2) {
                game.resign(side);
                break;
            }
            let mv = match if is_players_turn { player.mover } else { Mover::Bot(player.opponent) } {
                Mover::Bot(level) => {
                    Bot::at(level).and_then(|bot| bot.reply(&game, number)).context("no reply")?.mv
                }
                Mover::Dice => {
                    let moves = game.position().legal_moves();
                    moves[dice.random_range(0..moves.len())]
                }
            };
            game.play(mv)?;
        }
        let engine = &mut Engine::default();
        let assessments = (0..=game.moves().len()).map(|ply| review::glance(engine, &game, ply).to_string());
        Ok(Self { assessments: assessments.collect(), game, side })
    }
}

/// `lab earnest`: real games should next to never be taken for random.
pub fn count_random(path: &Path) -> Result<()> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let (mut sides, mut random) = (0, 0);
    for game in Reader::new(&bytes)?.flatten() {
        for side in Color::ALL {
            sides += 1;
            random += usize::from(rewards::moves_by_chance(&game.game(), side));
        }
    }
    Ok(writeln!(io::stdout(), "{random}\t{sides}")?)
}
