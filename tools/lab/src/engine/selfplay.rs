//! Training data: calm positions from the engine's games against itself.

use std::io::{self, Write};

use chess_core::engine::{Engine, Search, tuning};
use chess_core::rules::{Color, Game};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// A game is given to a side that leads by this many centipawns for `SETTLED_PLIES` in a row.
const WINNING_LEAD: i32 = 1_200;
/// A long game is called a draw when it stays this level.
const LEVEL: i32 = 12;
const SETTLED_PLIES: usize = 8;

#[derive(clap::Args)]
pub struct Args {
    /// How many games to play
    #[arg(long)]
    games: u32,
    /// Nodes for each move
    #[arg(long, default_value_t = 2_000)]
    nodes: u64,
    /// Seeds the random openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Args {
    /// Prints a FEN, White's score in the weights' units, and White's points from the game.
    pub fn run(self) -> anyhow::Result<()> {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        let mut engine = Engine::with_hash(512);
        let mut out = io::BufWriter::new(io::stdout());
        for _ in 0..self.games {
            let mut game = random_opening(&mut rng)?;
            let opening = game.moves().len();
            engine.clear();
            let (scores, points) = self.play(&mut game, &mut engine)?;
            for ((position, mv), score) in game.positions().iter().zip(game.moves()).skip(opening).zip(scores)
            {
                let is_calm = !position.in_check() && !mv.is_capture() && mv.promotion().is_none();
                if is_calm && score.abs() < 2 * WINNING_LEAD && position.halfmove_clock() < 30 {
                    writeln!(out, "{position}\t{score}\t{points}")?;
                }
            }
            out.flush()?;
        }
        Ok(())
    }

    /// White's score before each move, and White's points.
    fn play(&self, game: &mut Game, engine: &mut Engine) -> anyhow::Result<(Vec<i32>, f32)> {
        let mut scores = Vec::new();
        let winner = loop {
            if let Some(winner) = game.outcome().map(|outcome| outcome.winner).or_else(|| verdict(&scores)) {
                break winner;
            }
            let analysis = engine.run(Search::game(game).nodes(self.nodes));
            let score = if game.position().turn() == Color::White { analysis.score } else { -analysis.score };
            scores.push(score.centipawns() * 100 / tuning::PUBLISHED_PERCENT);
            game.play(analysis.line[0])?;
        };
        Ok((scores, winner.map_or(0.5, |winner| f32::from(winner == Color::White))))
    }
}

fn verdict(scores: &[i32]) -> Option<Option<Color>> {
    let latest = scores.last_chunk::<SETTLED_PLIES>()?;
    if latest.iter().all(|&score| score >= WINNING_LEAD) {
        Some(Some(Color::White))
    } else if latest.iter().all(|&score| score <= -WINNING_LEAD) {
        Some(Some(Color::Black))
    } else {
        (scores.len() > 80 && latest.iter().all(|score| score.abs() <= LEVEL)).then_some(None)
    }
}

fn random_opening(rng: &mut ChaCha8Rng) -> anyhow::Result<Game> {
    let mut game = Game::default();
    for _ in 0..rng.random_range(5..=8) {
        if let Some(&mv) = game.position().legal_moves().choose(rng) {
            game.play(mv)?;
        }
    }
    Ok(game)
}
