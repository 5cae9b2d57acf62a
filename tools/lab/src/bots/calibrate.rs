//! Measures how much Win% is thrown away in whole games, which also works for ratings that have few people.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use chess_core::bot::Bot;
use chess_core::pgn::Reader;
use chess_core::rules::Game;

use super::bot_game::{self, parse_bot};
use super::judge::{Judge, JudgeArgs, mean, percent_losing};
use crate::engine::read_text;

const SHORTEST_GAME: usize = 20;
const OPENING_PLIES: usize = 8;

#[derive(clap::Args)]
pub struct Args {
    /// The bots to measure, each in games against itself: levels, ids or ratings
    #[arg(value_parser = parse_bot, required_unless_present = "humans")]
    bots: Vec<Bot>,
    /// A PGN of people's games to measure in the same way
    #[arg(long)]
    humans: Vec<PathBuf>,
    #[command(flatten)]
    judge: JudgeArgs,
    /// How many games of 20 plies or more to measure
    #[arg(long, default_value_t = 120)]
    games: usize,
    /// The seed of the first game
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut judge = Judge::start(&self.judge)?;
        for file in &self.humans {
            let games = Reader::new(read_text(file)?.as_bytes())?.map(|game| Ok(game?.game()));
            self.measure(&file.display().to_string(), games, &mut judge)?;
        }
        for &bot in &self.bots {
            let games = (0..).map(|round| bot_game::play([bot, bot], self.seed.wrapping_add(round)));
            self.measure(&bot.key(), games, &mut judge)?;
        }
        Ok(())
    }

    /// Counts each move after the opening that was made while the game was still open.
    fn measure(
        &self,
        name: &str,
        games: impl Iterator<Item = Result<Game>>,
        judge: &mut Judge,
    ) -> Result<()> {
        let mut losses = Vec::new();
        let is_short =
            |game: &Result<Game>| game.as_ref().is_ok_and(|game| game.moves().len() < SHORTEST_GAME);
        for game in games.filter(|game| !is_short(game)).take(self.games) {
            let game = game?;
            for (position, &mv) in game.positions().iter().zip(game.moves()).skip(OPENING_PLIES) {
                if (10.0..=90.0).contains(&judge.win_percent(position)?) {
                    losses.push(judge.loss(position, mv)?);
                }
            }
        }
        ensure!(!losses.is_empty(), "{name} has no moves to measure");
        let (count, mean, [blunders, howlers]) =
            (losses.len(), mean(&losses), [15.0, 30.0].map(|least| percent_losing(&losses, least)));
        Ok(writeln!(
            io::stdout(),
            "{name}\t{count} moves\tmean loss {mean:.2}\t{blunders:.1}% lose 15\t{howlers:.1}% lose 30"
        )?)
    }
}
