//! Labels positions for the network, in parts that are each the same however the work is split or resumed.

use std::path::PathBuf;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, thread};

use anyhow::{Context, ensure};

use chess_core::rules::Position;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::sample::Sample;
use super::teacher::{Choice, Teacher};
use super::variation::vary;
use crate::human::corpus::{self, Rated, unpack};

const GAMES_PER_PART: usize = 500;
/// So many parts follow Stockfish's best lines. The rest are for bulk, and follow cheaper ones.
const BEST_LINE_PARTS: usize = 100;

#[derive(clap::Args)]
pub struct Args {
    /// Files of games, plain or .xz: a game on each line, with its SAN moves after the last tab
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// The folder of labels. Parts that are there already are kept
    #[arg(long)]
    labels: PathBuf,
    /// How many parts to make, each from 500 games. Games are used again, differently, when they run out
    #[arg(long, default_value_t = 285)]
    parts: usize,
    /// The Stockfish program
    #[arg(long, default_value = "stockfish")]
    stockfish: String,
    /// How many to run at once
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..))]
    jobs: u8,
}

impl Args {
    pub fn run(&self) -> anyhow::Result<()> {
        if self.paths().all(|path| path.exists()) {
            return Ok(());
        }
        fs::create_dir_all(&self.labels).with_context(|| format!("cannot make {}", self.labels.display()))?;
        let texts = self.games.iter().map(|path| unpack(path)).collect::<anyhow::Result<Vec<_>>>()?;
        let mut games: Vec<&str> = texts.iter().flat_map(|text| corpus::for_training(text)).collect();
        ensure!(!games.is_empty(), "there are no games to label");
        games.shuffle(&mut ChaCha8Rng::seed_from_u64(0));
        let next = AtomicUsize::new(0);
        thread::scope(|scope| {
            let jobs: Vec<_> = (0..self.jobs).map(|_| scope.spawn(|| self.work(&games, &next))).collect();
            jobs.into_iter().try_for_each(|job| job.join().expect("labelling does not panic"))
        })
    }

    pub fn paths(&self) -> impl Iterator<Item = PathBuf> {
        (0..self.parts).map(|part| self.labels.join(format!("{part:04}.labels")))
    }

    fn work(&self, games: &[&str], next: &AtomicUsize) -> anyhow::Result<()> {
        let mut teacher = Teacher::start(&self.stockfish)?;
        loop {
            let part = next.fetch_add(1, Ordering::Relaxed);
            let Some(path) = self.paths().nth(part) else { return Ok(()) };
            if !path.exists() {
                let games = games.iter().cycle().skip(part * GAMES_PER_PART).take(GAMES_PER_PART);
                let bytes = label(&mut teacher, games.copied(), part)?;
                // Renamed when whole, so that an interrupted run leaves no half part.
                let draft = path.with_extension("draft");
                fs::write(&draft, &bytes).and_then(|()| fs::rename(&draft, &path))?;
                eprintln!("part {part}\t{} positions", bytes.len() / Sample::BYTES);
            }
        }
    }
}

fn label<'a>(
    teacher: &mut Teacher,
    games: impl Iterator<Item = &'a str>,
    part: usize,
) -> anyhow::Result<Vec<u8>> {
    let mut rng = ChaCha8Rng::seed_from_u64(part as u64);
    let roots: Vec<Position> =
        games.filter_map(Rated::read).flat_map(|rated| vary(rated.before_each_move(), &mut rng)).collect();
    let choice = if part < BEST_LINE_PARTS { Choice::Best } else { Choice::Safe };
    let bytes = teacher.label(&roots, choice, &mut rng)?.iter().flat_map(Sample::bytes).copied().collect();
    Ok(bytes)
}
