//! Why one game of a file cannot be read.

use std::error::Error;
use std::fmt;

use super::GameResult;
use crate::notation::{FenError, MoveError};
use crate::rules::{Color, Position};

/// How deep variations may be nested.
pub const MAX_NESTING: usize = 200;
/// The seventy-five-move rule ends any game before this.
pub const MAX_PLIES: usize = 20_000;

/// Why a game was left out. It displays with the game's number, the line and the move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameError {
    /// Its number in the file, from 1.
    pub game: usize,
    /// The first thing wrong with it.
    pub fault: Fault,
}

/// What is wrong, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// From 1.
    pub line: usize,
    /// The move that was due, once the moves have begun.
    pub turn: Option<(u32, Color)>,
    /// What it is.
    pub problem: Problem,
}

impl Fault {
    pub(super) fn new(line: usize, position: Option<&Position>, problem: Problem) -> Self {
        Self { line, turn: position.map(|position| (position.move_number(), position.turn())), problem }
    }
}

/// What can be wrong with a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "how each displays says it")]
pub enum Problem {
    Move(Excerpt, MoveError),
    PawnOrBishop(Excerpt),
    KingOrRook(Excerpt),
    StrangeCastling(Excerpt),
    CastlingOrForfeit,
    PassInCheck,
    Numbered(u32),
    Fen(FenError),
    MissingFen,
    Variant(Excerpt),
    Results(GameResult, GameResult),
    UnclosedComment,
    UnclosedVariation,
    UnopenedVariation,
    TooDeep,
    TooLong,
}

/// Text from the file, made short and safe to show on one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt(pub String);

impl From<&str> for Excerpt {
    fn from(text: &str) -> Self {
        let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c });
        let mut short: String = chars.by_ref().take(24).collect();
        short.extend(chars.next().map(|_| '…'));
        Self(short)
    }
}

impl fmt::Display for GameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game {}, line {}", self.game, self.fault.line)?;
        if let Some((number, side)) = self.fault.turn {
            write!(f, ", {side}'s move {number}")?;
        }
        write!(f, ": {}", self.fault.problem)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(Excerpt(text), why @ MoveError::Malformed) => {
                write!(
                    f,
                    "\"{text}\" {why}; piece letters are K, Q, R, B and N, and remarks go in {{braces}}"
                )
            }
            Self::Move(Excerpt(text), why) => write!(f, "\"{text}\" {why}"),
            Self::PawnOrBishop(Excerpt(text)) => write!(
                f,
                "\"{text}\" fits both a bishop and the b-pawn; write capitals for pieces and small letters for squares"
            ),
            Self::KingOrRook(Excerpt(text)) => write!(
                f,
                "\"{text}\" is ambiguous: R is a rook in English and the king in Spanish, Portuguese and French; write the move by its squares, as in e1f1"
            ),
            Self::StrangeCastling(Excerpt(text)) => write!(
                f,
                "\"{text}\" is illegal: the FEN has the king or rook off its usual square, as in Chess960, and only standard chess can be read"
            ),
            Self::CastlingOrForfeit => f.write_str(
                "the last 0-0 could be castling or a forfeit; write O-O for castling, or * for no result",
            ),
            Self::TooLong => write!(f, "the game is longer than the limit of {} moves", MAX_PLIES / 2),
            Self::PassInCheck => f.write_str("a null move while in check is illegal"),
            Self::Numbered(number) => {
                write!(f, "the file numbers it {number}, so moves are missing, repeated or misnumbered")
            }
            Self::Fen(why) => write!(f, "the starting position cannot be used: {why}"),
            Self::MissingFen => f.write_str("the game starts from a set-up position but has no FEN tag"),
            Self::Variant(Excerpt(name)) => {
                write!(f, "this is the variant \"{name}\", and only standard chess can be read")
            }
            Self::Results(tag, end) => write!(f, "the Result tag says {tag}, but the moves end with {end}"),
            Self::UnclosedComment => f.write_str("a comment opens with { and is never closed"),
            Self::UnclosedVariation => f.write_str("a variation opens with ( and is never closed"),
            Self::UnopenedVariation => f.write_str("a ) closes a variation that was never opened"),
            Self::TooDeep => write!(f, "variations are nested deeper than the limit of {MAX_NESTING}"),
        }
    }
}

impl Error for GameError {}
