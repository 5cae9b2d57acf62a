//! Asks Stockfish for labels.
//!
//! A line's score is the evaluation of the calm position at its end. So one shallow search for several
//! lines labels several positions, far more cheaply than a search for each.

use chess_core::notation::uci;
use chess_core::rules::Position;

use super::sample::Sample;
use super::variation::winning_capture;
use crate::engine::uci_player::{UciPlayer, read_score};

const LINES: usize = 4;
/// Few enough to fit in a pipe, so that sending them never waits on an answer being read.
const QUESTIONS_AT_ONCE: usize = 32;

pub struct Teacher(UciPlayer);

impl Teacher {
    pub fn start(program: &str) -> anyhow::Result<Teacher> {
        UciPlayer::start(&format!("{program},Hash=1,MultiPV={LINES}")).map(Teacher)
    }

    /// The ends of each root's best lines. Earlier calls have no effect on them.
    pub fn label(&mut self, roots: &[Position]) -> anyhow::Result<Vec<Sample>> {
        let mut samples = Vec::new();
        self.0.new_game()?;
        for roots in roots.chunks(QUESTIONS_AT_ONCE) {
            self.0.send(&roots.iter().map(question).collect::<Vec<_>>().join("\n"))?;
            for root in roots {
                samples.extend(self.0.read_until("bestmove")?.iter().filter_map(|line| leaf(root, line)));
            }
        }
        Ok(samples)
    }
}

/// The counters are left out, since Stockfish fades a score as the fifty-move rule nears.
fn question(root: &Position) -> String {
    let fen = root.to_string();
    format!("position fen {} 0 1\ngo depth 1", fen.rsplitn(3, ' ').last().unwrap_or_default())
}

fn leaf(root: &Position, info: &str) -> Option<Sample> {
    let score = read_score(info).filter(|score| !score.is_mate())?;
    let mut position = root.clone();
    for word in info.split_once(" pv ")?.1.split_whitespace() {
        position.play(uci::read(&position, word).ok()?);
    }
    let score = if position.turn() == root.turn() { score } else { -score };
    // A line that Stockfish finished from its hash table stops short, in the middle of an exchange.
    let is_calm = !position.in_check() && !position.is_stalemate() && winning_capture(&position).is_none();
    is_calm.then(|| Sample::new(&position, score.centipawns() as i16))
}
