//! Runs the engine on a test suite.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use chess_core::engine::{Analysis, Engine, Search, TimeBudget};
use chess_core::notation::san;
use chess_core::rules::Position;

use super::epd::{self, Record};

#[derive(clap::Args)]
pub struct Args {
    /// An EPD file. The engine must play a `bm` move, and announce the mate of a `dm`
    file: PathBuf,
    /// Milliseconds for each position
    #[arg(long, default_value_t = 100)]
    ms: u64,
    /// Nodes for each position instead, which gives the same result on any machine
    #[arg(long, conflicts_with = "ms")]
    nodes: Option<u64>,
    /// Fail unless this many are solved
    #[arg(long, default_value_t = 0)]
    at_least: usize,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let records = epd::read(&self.file)?;
        let mut engine = Engine::with_hash(4096);
        let mut solved = 0;
        for record in &records {
            let position = record.legal_position()?;
            engine.clear();
            let start = Instant::now();
            let elapsed = || start.elapsed();
            let search = Search::position(&position);
            let analysis = engine.run(match self.nodes {
                Some(nodes) => search.nodes(nodes),
                None => search.time(TimeBudget::fixed(Duration::from_millis(self.ms)), &elapsed),
            });
            if is_solved(record, &position, &analysis).with_context(|| record.place.clone())? {
                solved += 1;
            } else {
                let played = analysis.best().map_or("nothing".to_owned(), |mv| san::write(&position, mv));
                eprintln!("{}: missed, with {played} at {}", record.place, analysis.score);
            }
        }
        writeln!(io::stdout(), "{solved} of {} solved", records.len())?;
        ensure!(solved >= self.at_least, "fewer than {} were solved", self.at_least);
        Ok(())
    }
}

fn is_solved(record: &Record, position: &Position, analysis: &Analysis) -> anyhow::Result<bool> {
    let mut plays_best = false;
    for text in record.operands("bm").context("no `bm` operation")?.split_whitespace() {
        plays_best |= analysis.best() == Some(san::read(position, text).with_context(|| text.to_owned())?);
    }
    let mate = record.operands("dm").map(str::parse::<i32>).transpose()?;
    Ok(plays_best && (mate.is_none() || analysis.score.mate() == mate))
}
