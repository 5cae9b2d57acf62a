//! The one classifier of moves. Review, drills and pay all ask it, so they cannot disagree.

use std::fmt;

use super::{Assessment, Reason, explain};
use crate::rules::{Move, Position};

/// A retried move must lose less than this much Win%.
const RETRY_MARGIN: f32 = 4.0;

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

/// The coach's view of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement {
    /// The Win% that the mover lost. A gain counts as zero.
    pub loss: f32,
    /// How bad that is.
    pub label: Label,
    /// Why, if the move is not good and the position proves a cause.
    pub reason: Option<Reason>,
}

impl Judgement {
    /// Whether the move would put a mistake right, in a retry or a drill.
    pub fn solves(&self) -> bool {
        self.loss < RETRY_MARGIN
    }
}

/// Judges `mv`, played in `position`, from the assessments of the positions before and after it.
pub fn judge(position: &Position, mv: Move, before: &Assessment, after: &Assessment) -> Judgement {
    let mover = position.turn();
    // The second search sees one ply further. What it finds is no fault of the move that the coach chose too.
    let is_best = before.best_move(position) == Some(mv);
    let drop = if is_best { 0.0 } else { before.win_percent(mover) - after.win_percent(mover) };
    // Rounded as it is shown, so that a figure and its label always match.
    let loss = if drop > 0.0 { (drop * 100.0).round() / 100.0 } else { 0.0 };
    let label = Label::of(loss);
    let reason =
        if label == Label::Good { None } else { explain::reason(position, mv, label, [before, after]) };
    Judgement { loss, label, reason }
}
