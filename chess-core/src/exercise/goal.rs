//! What an exercise asks for.

use crate::notation::uci;
use crate::rules::{Move, MoveKind, Position, Role, Wing};

/// What an exercise asks for. Each from `DoubleStep` on is met by any one move of its kind.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say the rest")]
pub enum Goal {
    /// The solver's moves, with the replies between them.
    Line(Vec<Move>),
    /// A move about as good as this best one, by the engine's judgement.
    Improve(Move),
    /// Taking every pawn with a lone piece.
    Collect,
    DoubleStep,
    Capture,
    Check,
    /// Getting out of check.
    Escape,
    Mate,
    /// On this wing, or on either.
    Castle(Option<Wing>),
    EnPassant,
    Promote,
}

impl Goal {
    pub(super) fn read(text: &str, position: &Position) -> Option<Goal> {
        Some(match text {
            "double-step" => Goal::DoubleStep,
            "capture" => Goal::Capture,
            "check" => Goal::Check,
            "escape" => Goal::Escape,
            "mate" => Goal::Mate,
            "castle" => Goal::Castle(None),
            "castle-short" => Goal::Castle(Some(Wing::King)),
            "castle-long" => Goal::Castle(Some(Wing::Queen)),
            "en-passant" => Goal::EnPassant,
            "promote" => Goal::Promote,
            _ => {
                let mut position = position.clone();
                let play = |word| uci::read(&position, word).ok().inspect(|&mv| position.play(mv));
                let line: Option<Vec<Move>> =
                    text.strip_prefix("line ")?.split_whitespace().map(play).collect();
                Goal::Line(line.filter(|line| line.len() % 2 == 1)?)
            }
        })
    }

    pub(super) fn is_met(&self, position: &Position, mv: Move) -> bool {
        match self {
            Goal::Line(_) | Goal::Improve(_) | Goal::Collect => false,
            Goal::DoubleStep => mv.role() == Role::Pawn && mv.from().distance(mv.to()) == 2,
            Goal::Capture => mv.is_capture(),
            Goal::Check => position.after(mv).in_check(),
            Goal::Escape => position.in_check(),
            Goal::Mate => position.after(mv).is_checkmate(),
            Goal::Castle(wing) => {
                matches!(mv.kind(), MoveKind::Castle(side) if wing.is_none_or(|wing| wing == side))
            }
            Goal::EnPassant => mv.kind() == MoveKind::EnPassant,
            Goal::Promote => mv.promotion().is_some(),
        }
    }
}
