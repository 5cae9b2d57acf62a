//! Labels positions for the network, in parts that are each the same however the work is split or resumed.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, thread};

use anyhow::{Context, ensure};
use chess_core::notation::san;
use chess_core::rules::Position;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::sample::Sample;
use super::teacher::{Choice, Teacher};
use super::variation::vary;
use crate::engine::read_text;

const GAMES_PER_PART: usize = 500;
/// So many parts follow Stockfish's best lines. The rest are for bulk, and follow cheaper ones.
const BEST_LINE_PARTS: usize = 100;
/// The first game of each file and every tenth after it are left for judging the coach.
pub const HOLD_OUT_EVERY: usize = 10;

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
        let mut games: Vec<&str> = texts.iter().flat_map(|text| training_games(text)).collect();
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
    let roots: Vec<Position> = games.flat_map(|game| vary(&replay(game), &mut rng)).collect();
    let choice = if part < BEST_LINE_PARTS { Choice::Best } else { Choice::Safe };
    let bytes = teacher.label(&roots, choice, &mut rng)?.iter().flat_map(Sample::bytes).copied().collect();
    Ok(bytes)
}

fn training_games(text: &str) -> impl Iterator<Item = &str> {
    let kept = text.lines().enumerate().filter(|(index, _)| !index.is_multiple_of(HOLD_OUT_EVERY));
    kept.filter_map(|(_, line)| line.rsplit('\t').next())
}

/// The position before each move, as far as the moves are legal.
pub fn replay(moves: &str) -> Vec<Position> {
    let play = |position: &mut Position, word| {
        let next = position.after(san::read(position, word).ok()?);
        Some(std::mem::replace(position, next))
    };
    moves.split_whitespace().scan(Position::default(), play).collect()
}

pub fn unpack(path: &Path) -> anyhow::Result<String> {
    if path.extension().is_none_or(|extension| extension != "xz") {
        return read_text(path);
    }
    let output = Command::new("xz").arg("-dc").arg(path).output().context("cannot start xz")?;
    ensure!(output.status.success(), "cannot unpack {}", path.display());
    Ok(String::from_utf8(output.stdout)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_game_and_every_tenth_are_held_out() {
        let text: String = (0..21).map(|index| format!("900\t900\t600+0\t1-0\t{index}\n")).collect();
        let kept: Vec<usize> = training_games(&text).map(|moves| moves.parse().unwrap()).collect();
        assert_eq!(kept, (1..10).chain(11..20).collect::<Vec<_>>());
    }

    #[test]
    fn a_game_is_replayed_up_to_its_first_illegal_move() {
        assert_eq!(replay("e4 e5 Nf3 Ke3 d4").len(), 3);
    }
}
