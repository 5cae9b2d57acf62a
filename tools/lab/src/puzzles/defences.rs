//! `lab puzzle-defences`: positions in which a tactic is already threatened, and one move alone meets it.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use chess_core::engine::{Engine, Search, exchange};
use chess_core::puzzle::Puzzle;
use chess_core::rules::{Move, Position};

use super::lichess::{self, RatedPuzzle};
use super::{selection, shipped};
use crate::referee::{Referee, RefereeArgs, win_percent};

/// Win% after the defence. Less is no defence, and more is a tactic of the defender's own.
const HOLDS: std::ops::Range<f32> = 30.0..80.0;
const GLANCE_NODES: u64 = 6_000;

#[derive(clap::Args)]
pub struct Args {
    csv: PathBuf,
    /// Step back only from tactics rated under this
    #[arg(long, default_value_t = 1500)]
    under: u16,
    #[command(flatten)]
    referee: RefereeArgs,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let (mut engine, mut referee) = (Engine::default(), Referee::start(&self.referee, 2)?);
        let mut all = lichess::read(&self.csv)?;
        all.retain(|rated| selection::is_fit(rated) && rated.puzzle.rating() < self.under);
        all.sort_by_key(|rated| rated.before.key());
        for rated in &all {
            let Some(mv) = lone_defence(&mut engine, rated) else { continue };
            let puzzle = Puzzle::defence(rated.before.clone(), mv, rated.puzzle.rating());
            if shipped::is_fit_to_ship(&mut referee, &puzzle)? {
                writeln!(io::stdout(), "{puzzle}")?;
            }
        }
        Ok(())
    }
}

/// By the game's own engine, which spares the referee most of the work.
fn lone_defence(engine: &mut Engine, rated: &RatedPuzzle) -> Option<Move> {
    let (position, blow) = (&rated.before, rated.puzzle.solution()[0]);
    let passed = position.passed()?;
    let threat = passed.find_move(blow.from(), blow.to(), blow.promotion())?;
    let mut search = |position: &Position, lines| {
        engine.clear();
        engine.run(Search::position(position).lines(lines).nodes(GLANCE_NODES * lines as u64))
    };
    let if_ignored = search(&passed, 1);
    if if_ignored.best() != Some(threat) || win_percent(if_ignored.score) < 80.0 {
        return None;
    }
    let found = search(position, 2);
    let [best, second] = [found.score, found.alternatives.first()?.score].map(win_percent);
    // Taking a piece for nothing is found without seeing the threat.
    found.best().filter(|&mv| HOLDS.contains(&best) && best - second >= 18.0 && exchange(position, mv) < 200)
}
