//! What the engine thinks of one position.

use std::error::Error;
use std::fmt;
use std::str::FromStr;

use crate::rules::{Color, Move, Position, Role, Square};

/// Enough of the best line to prove a tactic.
pub(super) const LINE_PLIES: usize = 8;

/// One character for each square, none of which needs escaping in JSON or a URL.
const SQUARE_CODES: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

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

/// A position's evaluation and best line.
///
/// It displays as, and parses from, some twenty characters for saves: the centipawns, or `w` or `b` and the
/// moves to mate; a colon; and two characters for each move, then a dot and a letter for a promotion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assessment {
    eval: Eval,
    line: Vec<(Square, Square, Option<Role>)>,
}

impl Assessment {
    pub(super) fn new(eval: Eval, line: &[Move]) -> Self {
        Self {
            eval,
            line: line.iter().take(LINE_PLIES).map(|mv| (mv.from(), mv.to(), mv.promotion())).collect(),
        }
    }

    /// Who stands better.
    pub fn eval(&self) -> Eval {
        self.eval
    }

    /// A side's winning chances, from 0 to 100.
    pub fn win_percent(&self, side: Color) -> f32 {
        self.eval.win_percent(side)
    }

    /// The best move in the position that was assessed, unless the game is over there.
    pub fn best_move(&self, position: &Position) -> Option<Move> {
        self.line.first().and_then(|&(from, to, promotion)| position.find_move(from, to, promotion))
    }

    /// Best play from the position that was assessed. It stops short of any move that is not legal.
    pub fn line(&self, position: &Position) -> Vec<Move> {
        let mut position = position.clone();
        let legal = self.line.iter().map_while(|&(from, to, promotion)| {
            position.find_move(from, to, promotion).inspect(|&mv| position.play(mv))
        });
        legal.collect()
    }
}

impl fmt::Display for Assessment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.eval {
            Eval::Centipawns(centipawns) => write!(f, "{centipawns}:")?,
            Eval::Mate { winner: Color::White, moves } => write!(f, "w{moves}:")?,
            Eval::Mate { winner: Color::Black, moves } => write!(f, "b{moves}:")?,
        }
        let code = |square: Square| char::from(SQUARE_CODES[square.index()]);
        self.line.iter().try_for_each(|&(from, to, promotion)| {
            write!(f, "{}{}", code(from), code(to))?;
            promotion.map_or(Ok(()), |role| write!(f, ".{}", role.letter()))
        })
    }
}

impl FromStr for Assessment {
    type Err = ParseAssessmentError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse(text).ok_or(ParseAssessmentError)
    }
}

fn parse(text: &str) -> Option<Assessment> {
    let (score, codes) = text.split_once(':')?;
    let eval = match score.split_at_checked(1)? {
        ("w", moves) => Eval::Mate { winner: Color::White, moves: moves.parse().ok()? },
        ("b", moves) => Eval::Mate { winner: Color::Black, moves: moves.parse().ok()? },
        _ => Eval::Centipawns(score.parse().ok()?),
    };
    let square = |code: &u8| Some(Square::ALL[SQUARE_CODES.iter().position(|known| known == code)?]);
    let (mut codes, mut line) = (codes.as_bytes(), Vec::new());
    while let [from, to, rest @ ..] = codes {
        let promotion;
        (promotion, codes) = match rest {
            [b'.', letter, rest @ ..] => (Some(Role::from_letter(char::from(*letter))?), rest),
            _ => (None, rest),
        };
        line.push((square(from)?, square(to)?, promotion));
    }
    codes.is_empty().then_some(Assessment { eval, line })
}

/// The text is not an [`Assessment`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseAssessmentError;

impl fmt::Display for ParseAssessmentError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("not an assessment")
    }
}

impl Error for ParseAssessmentError {}
