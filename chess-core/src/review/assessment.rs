//! What the engine thinks of one position and of the move that led to it, and its text in a save.

use std::error::Error;
use std::fmt;
use std::str::FromStr;

use super::Eval;
use crate::rules::{Color, Move, Position, Role, Square};

/// Enough of a line to prove a tactic.
pub(super) const LINE_PLIES: usize = 8;

/// Raise it when the engine or the search here changes enough that saved games should be assessed again.
const VERSION: u8 = 2;
/// The first version wrote no number.
const FIRST_VERSION: u8 = 1;

/// One character for each square, none of which needs escaping in JSON or a URL.
const SQUARE_CODES: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Best play from some position, and what it is worth.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Line {
    pub eval: Eval,
    pub moves: Vec<Move>,
}

/// A line apart from its position.
#[derive(Clone, Debug, PartialEq, Eq)]
struct SavedLine {
    eval: Eval,
    steps: Vec<(Square, Square, Option<Role>)>,
}

/// A position's evaluation and best line, with the best alternative to the move that led there.
///
/// It displays as, and parses from, some forty characters for saves: the version, the position's line and any
/// alternative, with `/` between them. A line is the centipawns, or `w` or `b` and the moves to mate; a colon; and
/// two characters for each move, then a dot and a letter for a promotion. The first version was one bare line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assessment {
    version: u8,
    own: SavedLine,
    alternative: Option<SavedLine>,
}

impl Assessment {
    pub(super) fn new(own: &Line, alternative: Option<&Line>) -> Self {
        Self { version: VERSION, own: SavedLine::of(own), alternative: alternative.map(SavedLine::of) }
    }

    /// Whether today's coach made it. Any other should be made again, and serves until then.
    pub fn is_current(&self) -> bool {
        self.version == VERSION
    }

    /// Who stands better.
    pub fn eval(&self) -> Eval {
        self.own.eval
    }

    /// A side's winning chances, from 0 to 100.
    pub fn win_percent(&self, side: Color) -> f32 {
        self.own.eval.win_percent(side)
    }

    /// The best move in the position that was assessed, unless the game is over there.
    pub fn best_move(&self, position: &Position) -> Option<Move> {
        self.own.steps.first().and_then(|&(from, to, promotion)| position.find_move(from, to, promotion))
    }

    /// Best play from the position that was assessed. It stops short of any move that is not legal.
    pub fn line(&self, position: &Position) -> Vec<Move> {
        self.own(position).moves
    }

    /// Best play from `earlier`, the position before the last move, had any other move been made there.
    pub fn alternative_line(&self, earlier: &Position) -> Vec<Move> {
        self.alternative(earlier).map(|line| line.moves).unwrap_or_default()
    }

    pub(super) fn own(&self, position: &Position) -> Line {
        self.own.from(position)
    }

    pub(super) fn alternative(&self, earlier: &Position) -> Option<Line> {
        self.alternative.as_ref().map(|saved| saved.from(earlier))
    }
}

impl SavedLine {
    fn of(line: &Line) -> Self {
        let steps = line.moves.iter().take(LINE_PLIES).map(|mv| (mv.from(), mv.to(), mv.promotion()));
        Self { eval: line.eval, steps: steps.collect() }
    }

    fn from(&self, position: &Position) -> Line {
        let mut position = position.clone();
        let legal = self.steps.iter().map_while(|&(from, to, promotion)| {
            position.find_move(from, to, promotion).inspect(|&mv| position.play(mv))
        });
        Line { eval: self.eval, moves: legal.collect() }
    }

    fn parse(text: &str) -> Option<Self> {
        let (score, codes) = text.split_once(':')?;
        let eval = match score.split_at_checked(1)? {
            ("w", moves) => Eval::Mate { winner: Color::White, moves: moves.parse::<u16>().ok()?.into() },
            ("b", moves) => Eval::Mate { winner: Color::Black, moves: moves.parse::<u16>().ok()?.into() },
            _ => Eval::Centipawns(score.parse().ok()?),
        };
        let square = |code: &u8| Some(Square::ALL[SQUARE_CODES.iter().position(|known| known == code)?]);
        let (mut codes, mut steps) = (codes.as_bytes(), Vec::new());
        while let [from, to, rest @ ..] = codes {
            let promotion;
            (promotion, codes) = match rest {
                [b'.', letter, rest @ ..] => (Some(Role::from_letter(char::from(*letter))?), rest),
                _ => (None, rest),
            };
            steps.push((square(from)?, square(to)?, promotion));
        }
        codes.is_empty().then_some(Self { eval, steps })
    }
}

impl fmt::Display for SavedLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.eval {
            Eval::Centipawns(centipawns) => write!(f, "{centipawns}:")?,
            Eval::Mate { winner: Color::White, moves } => write!(f, "w{moves}:")?,
            Eval::Mate { winner: Color::Black, moves } => write!(f, "b{moves}:")?,
        }
        let code = |square: Square| char::from(SQUARE_CODES[square.index()]);
        self.steps.iter().try_for_each(|&(from, to, promotion)| {
            write!(f, "{}{}", code(from), code(to))?;
            promotion.map_or(Ok(()), |role| write!(f, ".{}", role.letter()))
        })
    }
}

impl fmt::Display for Assessment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.version != FIRST_VERSION {
            write!(f, "{}/", self.version)?;
        }
        write!(f, "{}", self.own)?;
        self.alternative.iter().try_for_each(|line| write!(f, "/{line}"))
    }
}

impl FromStr for Assessment {
    type Err = ParseAssessmentError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let line = |text| SavedLine::parse(text).ok_or(ParseAssessmentError);
        let Some((version, lines)) = text.split_once('/') else {
            return Ok(Self { version: FIRST_VERSION, own: line(text)?, alternative: None });
        };
        let version =
            version.parse().ok().filter(|&read| read > FIRST_VERSION).ok_or(ParseAssessmentError)?;
        let (own, other) = lines.split_once('/').map_or((lines, None), |(own, other)| (own, Some(other)));
        Ok(Self { version, own: line(own)?, alternative: other.map(line).transpose()? })
    }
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
