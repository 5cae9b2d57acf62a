//! Asks Stockfish for labels.
//!
//! A line's score is the evaluation of the calm position at its end. So one shallow search for several
//! lines labels several positions at each depth, far more cheaply than a search for each.

use chess_core::notation::uci;
use chess_core::rules::{Color, Position};

use crate::engine::uci_player::{UciPlayer, read_score};

const LINES: usize = 6;
const DEPTH: u32 = 2;
/// Few enough to fit in a pipe, so that sending them never waits on an answer being read.
pub const QUESTIONS_AT_ONCE: usize = 32;

/// The end of a line.
pub struct Leaf {
    pub position: Position,
    /// For the side to move.
    pub centipawns: i32,
    /// Whether the line is from the last depth, and so good enough to play on from.
    pub is_deepest: bool,
}

impl Leaf {
    pub fn for_white(&self) -> i32 {
        if self.position.turn() == Color::White { self.centipawns } else { -self.centipawns }
    }

    fn read(root: &Position, line: &str) -> Option<Leaf> {
        let is_deepest = line.strip_prefix("info depth ")?.split(' ').next()?.parse() == Ok(DEPTH);
        let score = read_score(line).filter(|score| !score.is_mate())?;
        let mut position = root.clone();
        for word in line.split_once(" pv ")?.1.split_whitespace() {
            position.play(uci::read(&position, word).ok()?);
        }
        let score = if position.turn() == root.turn() { score } else { -score };
        let is_calm = !position.in_check() && !position.is_stalemate();
        is_calm.then_some(Leaf { position, centipawns: score.centipawns(), is_deepest })
    }
}

pub struct Teacher(UciPlayer);

impl Teacher {
    pub fn start(program: &str) -> anyhow::Result<Teacher> {
        UciPlayer::start(&format!("{program},Hash=1,MultiPV={LINES}")).map(Teacher)
    }

    /// Makes later answers independent of earlier questions.
    pub fn forget(&mut self) -> anyhow::Result<()> {
        self.0.new_game()
    }

    /// The leaves of each root.
    pub fn ask(&mut self, roots: &[&Position]) -> anyhow::Result<Vec<Vec<Leaf>>> {
        for root in roots {
            // Without its counters, since Stockfish fades a score as the fifty-move rule nears.
            let fen = root.to_string();
            let board = fen.rsplitn(3, ' ').last().unwrap_or_default();
            self.0.send(&format!("position fen {board} 0 1\ngo depth {DEPTH}"))?;
        }
        let leaves = |root: &&Position| {
            let lines = self.0.read_until("bestmove")?;
            let mut leaves: Vec<Leaf> = lines.iter().filter_map(|line| Leaf::read(root, line)).collect();
            leaves.sort_by_key(|leaf| (leaf.position.key(), !leaf.is_deepest));
            leaves.dedup_by_key(|leaf| leaf.position.key());
            Ok(leaves)
        };
        roots.iter().map(leaves).collect()
    }
}
