//! Plays each bot against the one below it.

use std::io::{self, Write};

use anyhow::{Context, ensure};
use chess_core::bot::{BOTS, Bot};
use chess_core::rules::{Color, Reason};

use super::bot_game::{self, bot_at};
use super::tally::Tally;

#[derive(clap::Args)]
pub struct Args {
    /// The upper level of each pair; by default 2 to 12
    #[arg(value_parser = bot_at)]
    levels: Vec<&'static Bot>,
    /// Games for each pair, with colours alternating
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// The seed of the first game
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let uppers = if self.levels.is_empty() { BOTS[1..].iter().collect() } else { self.levels.clone() };
        let mut uneven = Vec::new();
        for upper in uppers {
            let share =
                self.play_pair(upper, Bot::at(upper.level - 1).context("level 1 has no bot below it")?)?;
            if share < 0.60 || share > 0.92 && Bot::at(upper.level + 1).is_some() {
                uneven.push(upper.level);
            }
        }
        ensure!(uneven.is_empty(), "levels {uneven:?} score outside 60% to 92%");
        Ok(())
    }

    fn play_pair(&self, upper: &Bot, lower: &Bot) -> anyhow::Result<f64> {
        let (mut tally, mut plies, mut aimless) = (Tally::default(), 0, 0);
        for round in 0..self.games {
            let side = Color::ALL[round as usize % 2];
            let bots = if side == Color::White { [upper, lower] } else { [lower, upper] };
            let game = bot_game::play(bots, self.seed.wrapping_add(round))?;
            let outcome = game.outcome().context("the game did not end")?;
            tally.record(side, outcome.winner);
            plies += game.moves().len() as u64;
            aimless += u32::from(matches!(outcome.reason, Reason::Threefold | Reason::FiftyMoves));
        }
        let (pair, moves) = (format!("{} v {}", upper.level, lower.level), plies / self.games / 2);
        writeln!(
            io::stdout(),
            "{pair}\t{tally}\t{moves} moves a game\t{aimless} drawn by repetition or fifty moves"
        )?;
        Ok(tally.share())
    }
}
