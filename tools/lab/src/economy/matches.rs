//! Matches for the simulated players, judged move by move.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use chess_core::bot::Bot;
use chess_core::engine::{Engine, Search};
use chess_core::pgn::Reader;
use chess_core::review::Eval;
use chess_core::rules::{Color, Game};
use gachamate::{Driver, Feat};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::players::{Mover, Player};

pub struct Played {
    pub game: Game,
    pub side: Color,
    /// The player's, in each position.
    win_percents: Vec<f32>,
}

impl Played {
    /// The player takes White in even-numbered games. Each position is judged with this many nodes.
    pub fn new(player: &Player, number: u64, nodes: u64) -> Result<Self> {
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
        let mut engine = Engine::default();
        let win_percents = (0..=game.moves().len()).map(|ply| {
            let score = engine.run(Search::game_after(&game, ply).nodes(nodes)).score;
            let sign = if game.position_after(ply).turn() == Color::White { 1 } else { -1 };
            Eval::Centipawns(sign * score.centipawns()).win_percent(side)
        });
        Ok(Self { win_percents: win_percents.collect(), game, side })
    }

    pub fn feat(&self, level: u8, seconds_a_move: f32) -> Feat<'_> {
        Feat::Match {
            level,
            game: &self.game,
            player: self.side,
            win_percents: &self.win_percents,
            seconds_a_move,
        }
    }
}

/// `lab earnest`: real games should next to never be taken for random.
pub fn count_random(path: &Path) -> Result<()> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let (mut sides, mut random) = (0, 0);
    for game in Reader::new(&bytes)?.flatten() {
        for side in Color::ALL {
            sides += 1;
            random += usize::from(Driver::takes_for_chance(&game.game(), side));
        }
    }
    Ok(writeln!(io::stdout(), "{random}\t{sides}")?)
}
