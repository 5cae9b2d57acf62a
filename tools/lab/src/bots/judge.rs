//! An outside engine's Win% for positions, which can be kept in a file between runs.

use std::collections::HashMap;
use std::fs::File;
use std::io::{Read, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use chess_core::rules::{Game, Move, Position};

use crate::engine::{UciPlayer, expected_score};

#[derive(clap::Args)]
pub struct JudgeArgs {
    /// The judge, as PROGRAM[,OPTION=VALUE...]
    #[arg(long, default_value = "stockfish,Hash=1")]
    judge: String,
    /// The judge's nodes for each position
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
    /// A file that keeps this judge's scores for the next run
    #[arg(long)]
    cache: Option<PathBuf>,
}

pub struct Judge {
    engine: UciPlayer,
    nodes: u64,
    /// Centipawns for the side to move, by the position's key and the nodes spent.
    known: HashMap<(u64, u64), i32>,
    cache: Option<File>,
}

impl Judge {
    pub fn start(args: &JudgeArgs) -> Result<Judge> {
        let (mut text, mut cache) = (String::new(), None);
        if let Some(path) = &args.cache {
            let opened = File::options().read(true).append(true).create(true).open(path);
            let read = opened.and_then(|file| cache.insert(file).read_to_string(&mut text));
            read.with_context(|| format!("cannot use {}", path.display()))?;
        }
        let entry = |line: &str| {
            let [key, nodes, score] = line.split('\t').collect::<Vec<_>>()[..] else { return None };
            Some(((key.parse().ok()?, nodes.parse().ok()?), score.parse().ok()?))
        };
        Ok(Judge {
            engine: UciPlayer::start(&args.judge)?,
            nodes: args.nodes,
            known: text.lines().filter_map(entry).collect(),
            cache,
        })
    }

    /// For the side to move.
    pub fn win_percent(&mut self, position: &Position) -> Result<f64> {
        let key = (position.key(), self.nodes);
        let centipawns = match self.known.get(&key) {
            Some(&known) => known,
            None if position.legal_moves().is_empty() => -1000 * i32::from(position.in_check()),
            None => {
                self.engine.new_game()?;
                let (_, score) =
                    self.engine.go(&Game::new(position.clone()), &format!("nodes {}", self.nodes))?;
                let centipawns = score.context("the judge gave no score")?.centipawns().clamp(-1000, 1000);
                self.known.insert(key, centipawns);
                if let Some(cache) = &mut self.cache {
                    cache.write_all(format!("{}\t{}\t{centipawns}\n", key.0, key.1).as_bytes())?;
                }
                centipawns
            }
        };
        Ok(100.0 * expected_score(centipawns.into()))
    }

    /// The Win% that a move loses. A gain counts as none.
    pub fn loss(&mut self, position: &Position, mv: Move) -> Result<f64> {
        Ok((self.win_percent(position)? + self.win_percent(&position.after(mv))? - 100.0).max(0.0))
    }
}

pub fn mean(losses: &[f64]) -> f64 {
    losses.iter().sum::<f64>() / losses.len() as f64
}

pub fn percent_losing(losses: &[f64], least: f64) -> f64 {
    100.0 * losses.iter().filter(|&&loss| loss >= least).count() as f64 / losses.len() as f64
}
