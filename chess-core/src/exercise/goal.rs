//! What an exercise asks for.

use super::playout::Target;
use crate::rules::{Bitboard, Move, MoveKind, Position};

/// What an exercise asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Any of these lines, each of the solver's moves with the replies between them. The first is the main one.
    Lines(Aim, Option<Rule>, Vec<Vec<Move>>),
    /// A move about as good as this best one, by the engine's judgement.
    Improve(Move),
    /// Tapping each of these squares.
    Tap(Bitboard),
    /// The right answer to a question.
    Judge(Quiz),
    /// Reaching a target against the best play, within this many moves.
    PlayOut(Target, u8),
    /// Taking every black man on a board without kings, within this many moves. Black only takes what it can.
    Collect(u8),
    /// Getting a pawn across or taking every black man, within this many moves, while Black tries the same.
    Race(u8),
}

/// What the moves of a line are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Keeping to the rule, and giving nothing away.
    Do,
    /// Winning material.
    Win,
    /// Meeting a threat, and losing nothing else.
    Defend,
    /// Saving a draw.
    Draw,
    /// Whatever is strongest.
    Best,
    /// Mate in this many moves.
    Mate(u8),
}

/// What the first move has to be, besides sound.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say the rest")]
pub enum Rule {
    Check,
    Capture,
    Castle,
    EnPassant,
    Promote,
    /// One of these, which are all that do what the exercise's words ask.
    Any(Vec<Move>),
}

impl Rule {
    /// Whether a move keeps to it.
    pub fn is_met(&self, position: &Position, mv: Move) -> bool {
        match self {
            Rule::Check => position.after(mv).in_check(),
            Rule::Capture => mv.is_capture(),
            Rule::Castle => mv.rook_path().is_some(),
            Rule::EnPassant => mv.kind() == MoveKind::EnPassant,
            Rule::Promote => mv.promotion().is_some(),
            Rule::Any(moves) => moves.contains(&mv),
        }
    }
}

/// A question about the board, with a few answers to choose from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quiz {
    /// The question's id.
    pub question: &'static str,
    /// The ids of the answers.
    pub options: &'static [&'static str],
    /// The place of the right one.
    pub right: usize,
    /// The move that it is about, if it is about one.
    pub proposed: Option<Move>,
    /// Moves that show the answer on the board.
    pub proof: Vec<Move>,
}

impl Quiz {
    /// Each question with its answers.
    pub const ALL: [(&str, &[&str]); 10] = [
        ("check", &["yes", "no"]),
        ("state", &["mate", "stalemate", "neither"]),
        ("castle", &["yes", "no"]),
        ("en-passant", &["yes", "no"]),
        ("dead", &["yes", "no"]),
        ("ahead", &["white", "level", "black"]),
        ("trade", &["gain", "even", "loss"]),
        ("safe", &["yes", "no"]),
        ("wins", &["yes", "no"]),
        ("catch", &["yes", "no"]),
    ];
}

impl Goal {
    /// Its kind, as `lab journey` names it.
    pub fn kind(&self) -> &'static str {
        match self {
            Goal::Lines(Aim::Defend | Aim::Draw, ..) => "defend",
            Goal::Lines(..) | Goal::Improve(_) => "line",
            Goal::Tap(_) => "squares",
            Goal::Judge(_) => "judge",
            Goal::PlayOut(..) => "playout",
            Goal::Collect(_) | Goal::Race(_) => "collect",
        }
    }

    /// How many moves the solver has, if they are counted.
    pub fn limit(&self) -> Option<u8> {
        match *self {
            Goal::PlayOut(_, moves) | Goal::Collect(moves) | Goal::Race(moves) => Some(moves),
            _ => None,
        }
    }
}
