//! How bad a move is, by Lichess's thresholds.

use std::fmt;

use super::Eval;
use crate::rules::Color;

/// How bad a move is. It displays as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Label {
    /// Loses under 5 Win%.
    Good,
    /// Loses 5 or more.
    Inaccuracy,
    /// Loses 10 or more.
    Mistake,
    /// Loses 15 or more.
    Blunder,
}

impl Label {
    /// The label of a move that loses this much Win%.
    pub fn of(loss: f32) -> Self {
        match loss {
            15.0.. => Self::Blunder,
            10.0.. => Self::Mistake,
            5.0.. => Self::Inaccuracy,
            _ => Self::Good,
        }
    }

    /// The label of a move that gives up a forced mate or newly allows one, since those are judged apart.
    pub fn of_mates(before: Eval, after: Eval, mover: Color) -> Option<Self> {
        let is_mated = |eval: Eval| eval.mate_for(!mover).is_some();
        let margin = if before.mate_for(mover).is_some() && after.mate_for(mover).is_none() {
            after.centipawns(mover)
        } else if is_mated(after) && !is_mated(before) {
            -before.centipawns(mover)
        } else {
            return None;
        };
        Some(match margin {
            1000.. => Self::Inaccuracy,
            701.. => Self::Mistake,
            _ => Self::Blunder,
        })
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        })
    }
}
