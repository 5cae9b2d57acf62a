//! What a search found.

use super::Score;
use crate::rules::Move;

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// For the side to move. If every move was excluded, it is as bad as being mated.
    pub score: Score,
    /// The best move and the play expected after it. Empty if there is no move to make.
    pub line: Vec<Move>,
    /// The next best lines, in order, if [`Search::lines`](super::Search::lines) asked for more than one.
    pub alternatives: Vec<Line>,
    /// The last depth searched in full, in plies.
    pub depth: u8,
    /// How many positions were visited, those of resumed searches included.
    pub nodes: u64,
    /// Whether resuming would add nothing: the depth asked for is reached, a mate is sure, or there is no move.
    pub is_final: bool,
}

/// A move, the play expected after it, and where that leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// For the side that makes the first move.
    pub score: Score,
    /// Never empty.
    pub moves: Vec<Move>,
}

impl Analysis {
    /// The move to play.
    pub fn best(&self) -> Option<Move> {
        self.line.first().copied()
    }

    /// The best line and then the alternatives, each with its score. Nothing if there is no move.
    pub fn lines(&self) -> impl Iterator<Item = (Score, &[Move])> {
        let best = self.best().map(|_| (self.score, &self.line[..]));
        best.into_iter().chain(self.alternatives.iter().map(|line| (line.score, &line.moves[..])))
    }
}
