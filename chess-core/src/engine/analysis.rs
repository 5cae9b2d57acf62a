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
    /// The last depth searched in full, in plies.
    pub depth: u8,
    /// How many positions were visited.
    pub nodes: u64,
}

impl Analysis {
    /// The move to play.
    pub fn best(&self) -> Option<Move> {
        self.line.first().copied()
    }
}
