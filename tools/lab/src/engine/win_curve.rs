//! Checks the engine's centipawns against what the Win% curve promises: how people's games really end.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::ensure;
use chess_core::engine::{Engine, Search};
use chess_core::rules::Color;

use super::expected_score;
use crate::human::corpus::{self, Rated};

#[derive(clap::Args)]
pub struct Args {
    /// Games, plain or .xz, with tabs between both ratings, the time control, the result and the SAN moves.
    /// Only those that `train` holds out are used
    file: PathBuf,
    /// The least rating of both players. The curve was made for strong ones
    #[arg(long, default_value_t = 1800)]
    rating: u16,
    /// Nodes for each position
    #[arg(long, default_value_t = 2_000)]
    nodes: u64,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let (games, mut engine) = (corpus::held_out(&self.file)?, Engine::default());
        let pairs: Vec<(f64, f64)> =
            games.iter().filter_map(|rated| self.judge(rated, &mut engine)).flatten().collect();
        ensure!(!pairs.is_empty(), "{} has no such games", self.file.display());
        let error = |scale: f64| {
            pairs.iter().map(|&(score, points)| (expected_score(score * scale) - points).powi(2)).sum::<f64>()
        };
        let scales = (30..=200).map(|percent| f64::from(percent) / 100.0);
        let best = scales.min_by(|&a, &b| error(a).total_cmp(&error(b))).unwrap_or(1.0);
        Ok(writeln!(io::stdout(), "{} positions\tbest scale {best:.2}", pairs.len())?)
    }

    /// White's centipawns in every eleventh position, each with White's points from the game.
    fn judge(&self, rated: &Rated, engine: &mut Engine) -> Option<Vec<(f64, f64)>> {
        let points = rated.points.filter(|_| rated.ratings.iter().all(|&rating| rating >= self.rating))?;
        let pairs = rated.before_each_move().iter().skip(10).step_by(11).map(|position| {
            let score = engine.run(Search::position(position).nodes(self.nodes)).score;
            let white = if position.turn() == Color::White { score } else { -score };
            (white.centipawns().clamp(-1000, 1000).into(), points)
        });
        Some(pairs.collect())
    }
}
