//! Finds the factor that best turns the engine's centipawns into those that Lichess's Win% curve expects.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use chess_core::engine::{Engine, Search};
use chess_core::pgn::Reader;
use chess_core::rules::Color;

use super::{expected_score, read_text};

#[derive(clap::Args)]
pub struct Args {
    /// Lichess games, each on one line, with an `%eval` comment after every move
    file: PathBuf,
    /// How many games to use, from the end of the file
    #[arg(long, default_value_t = 300)]
    games: usize,
    /// Nodes for each position
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let pairs = self.score_pairs()?;
        ensure!(!pairs.is_empty(), "{} has no games with %eval comments", self.file.display());
        let error = |scale: f64| {
            let gaps = pairs
                .iter()
                .map(|&(ours, theirs)| (expected_score(ours * scale) - expected_score(theirs)).abs());
            100.0 * gaps.sum::<f64>() / pairs.len() as f64
        };
        let scales = (30..=200).map(|percent| f64::from(percent) / 100.0);
        let best = scales.min_by(|&a, &b| error(a).total_cmp(&error(b))).unwrap_or(1.0);
        let (count, now, then) = (pairs.len(), error(1.0), error(best));
        Ok(writeln!(
            io::stdout(),
            "{count} positions\tmean Win% gap {now:.2}\tbest scale {best:.2}, with gap {then:.2}"
        )?)
    }

    /// Ours and Lichess's, for White, in every eleventh position that neither calls a mate.
    fn score_pairs(&self) -> anyhow::Result<Vec<(f64, f64)>> {
        let (text, mut engine, mut pairs) = (read_text(&self.file)?, Engine::default(), Vec::new());
        for movetext in text.lines().rev().filter(|line| line.contains("[%eval ")).take(self.games) {
            let game =
                Reader::new(movetext.as_bytes())?.next().context("a line has evals but no moves")??.game();
            let pawns =
                movetext.split("[%eval ").skip(1).map(|rest| rest.split(']').next()?.parse::<f64>().ok());
            for (ply, pawns) in (1..).zip(pawns).skip(10).step_by(11) {
                let score = engine.run(Search::game_after(&game, ply).nodes(self.nodes)).score;
                let white = if game.position_after(ply).turn() == Color::White { score } else { -score };
                pairs.extend(
                    pawns
                        .filter(|_| !score.is_mate())
                        .map(|pawns| (white.centipawns().into(), 100.0 * pawns)),
                );
            }
        }
        Ok(pairs)
    }
}
