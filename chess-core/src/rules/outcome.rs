//! How a game ended.

use super::Color;

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    /// The side to move is in check and has no move.
    Checkmate,
    /// The side to move is not in check and has no move.
    Stalemate,
    /// Neither side can mate.
    InsufficientMaterial,
    /// The same position stood three times.
    Threefold,
    /// Each side made fifty moves with no capture or pawn move.
    FiftyMoves,
    /// The loser gave up.
    Resignation,
    /// The players agreed to a draw.
    Agreement,
    /// A flag fell. That is a draw if the other side cannot mate.
    Timeout,
}

/// The end of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Color>,
    /// Why it ended.
    pub reason: Reason,
}

impl Outcome {
    /// `1-0`, `0-1` or `1/2-1/2`.
    pub fn result(self) -> &'static str {
        match self.winner {
            Some(Color::White) => "1-0",
            Some(Color::Black) => "0-1",
            None => "1/2-1/2",
        }
    }
}
