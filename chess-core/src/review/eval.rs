//! Who stands better.

use std::fmt;

use crate::engine::Score;
use crate::rules::Color;

const MATE: i32 = 100_000;

/// Who stands better, and by how much. It displays as `+1.3`, `-0.4`, `M3` or `-M2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Eval {
    /// White's advantage in hundredths of a pawn, on the scale of the Win% curve.
    Centipawns(i32),
    /// A forced mate.
    Mate {
        /// Who gives it.
        winner: Color,
        /// In how many of the winner's moves; 0 when it is on the board.
        moves: u32,
    },
}

impl Eval {
    /// An engine's score, which is for the side to move.
    pub fn of(score: Score, turn: Color) -> Self {
        match score.mate() {
            Some(moves) => {
                Self::Mate { winner: if moves > 0 { turn } else { !turn }, moves: moves.unsigned_abs() }
            }
            None if turn == Color::White => Self::Centipawns(score.centipawns()),
            None => Self::Centipawns(-score.centipawns()),
        }
    }

    /// A side's winning chances from 0 to 100, by Lichess's formula.
    pub fn win_percent(self, side: Color) -> f32 {
        let white = match self {
            Self::Centipawns(centipawns) => centipawns.clamp(-1000, 1000),
            Self::Mate { winner: Color::White, .. } => 1000,
            Self::Mate { winner: Color::Black, .. } => -1000,
        };
        let own = if side == Color::White { white } else { -white };
        (100.0 / (1.0 + (-0.003_682_08 * f64::from(own)).exp())) as f32
    }

    /// A side's advantage without the curve's clamp. Any mate is beyond every other score, a short one most.
    pub(super) fn centipawns(self, side: Color) -> i32 {
        let (leader, lead) = match self {
            Self::Centipawns(centipawns) => (Color::White, centipawns.clamp(-MATE / 2, MATE / 2)),
            Self::Mate { winner, moves } => (winner, MATE - moves.min(500) as i32),
        };
        if leader == side { lead } else { -lead }
    }

    /// In how many moves `side` mates, if it does.
    pub fn mate_for(self, side: Color) -> Option<u32> {
        match self {
            Self::Mate { winner, moves } if winner == side => Some(moves),
            _ => None,
        }
    }
}

impl fmt::Display for Eval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Centipawns(-4..=4) => f.write_str("0.0"),
            Self::Centipawns(centipawns) => write!(f, "{:+.1}", f64::from(centipawns) / 100.0),
            Self::Mate { winner: Color::White, moves } => write!(f, "M{moves}"),
            Self::Mate { winner: Color::Black, moves } => write!(f, "-M{moves}"),
        }
    }
}
