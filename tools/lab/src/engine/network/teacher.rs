//! Asks Stockfish for labels.
//!
//! A line's score is the evaluation of the calm position at its end. So one shallow search for several
//! lines labels several positions, far more cheaply than a search for each.

use chess_core::notation::uci;
use chess_core::rules::{Move, Position};
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::sample::Sample;
use super::variation::{is_safe, winning_capture};
use crate::engine::uci_player::{UciPlayer, read_score};

/// Few enough to fit in a pipe, so that sending them never waits on an answer being read.
const QUESTIONS_AT_ONCE: usize = 32;

/// Which of a root's moves begin its lines.
#[derive(Clone, Copy)]
pub enum Choice {
    /// Stockfish's best four, which bring in strong moves.
    Best,
    /// Five at random that hang nothing, at under half the cost.
    Safe,
}

pub struct Teacher(UciPlayer);

impl Teacher {
    pub fn start(program: &str) -> anyhow::Result<Teacher> {
        UciPlayer::start(&format!("{program},Hash=1")).map(Teacher)
    }

    /// The ends of each root's lines. Earlier calls have no effect on them.
    pub fn label(
        &mut self,
        roots: &[Position],
        choice: Choice,
        rng: &mut ChaCha8Rng,
    ) -> anyhow::Result<Vec<Sample>> {
        let mut samples = Vec::new();
        self.0.send(&format!("setoption name MultiPV value {}", choice.lines()))?;
        self.0.new_game()?;
        for roots in roots.chunks(QUESTIONS_AT_ONCE) {
            let questions: Vec<String> = roots.iter().map(|root| choice.question(root, rng)).collect();
            self.0.send(&questions.join("\n"))?;
            for root in roots {
                samples.extend(self.0.read_until("bestmove")?.iter().filter_map(|line| leaf(root, line)));
            }
        }
        Ok(samples)
    }
}

impl Choice {
    fn lines(self) -> usize {
        match self {
            Choice::Best => 4,
            Choice::Safe => 5,
        }
    }

    fn question(self, root: &Position, rng: &mut ChaCha8Rng) -> String {
        // The counters are left out, since Stockfish fades a score as the fifty-move rule nears.
        let fen = root.to_string();
        let question =
            format!("position fen {} 0 1\ngo depth 1", fen.rsplitn(3, ' ').last().unwrap_or_default());
        let Choice::Safe = self else { return question };
        let mut moves = root.legal_moves();
        moves.shuffle(rng);
        let safe: Vec<Move> = moves.into_iter().filter(|&mv| is_safe(root, mv)).take(self.lines()).collect();
        // An empty list leaves the choice to Stockfish.
        format!("{question} searchmoves {}", uci::write_line(&safe))
    }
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
