//! One puzzle, and its line in the shipped collection.

use std::error::Error;
use std::fmt;
use std::str::FromStr;

use super::Theme;
use crate::exercise::{Aim, Exercise, Goal};
use crate::notation::uci;
use crate::rules::{Move, Position, Square};

/// A position with one clearly best line.
///
/// It displays as, and parses from, one line: the rating, a character for each theme, four fields of FEN, the
/// opponent's last move or `-`, and the solution in UCI.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    position: Position,
    last_move: Option<(Square, Square)>,
    solution: Vec<Move>,
    rating: u16,
    themes: Vec<Theme>,
}

impl Puzzle {
    /// `position` follows `last_move`. `solution` must be legal there, and begin and end with the solver's move.
    pub fn new(position: Position, last_move: (Square, Square), solution: Vec<Move>, rating: u16) -> Self {
        Self {
            themes: Theme::of(&position, &solution),
            position,
            last_move: Some(last_move),
            solution,
            rating,
        }
    }

    /// The one move that meets a threat. It is made from the position before a tactic, whose own past is not known.
    pub fn defence(position: Position, mv: Move, rating: u16) -> Self {
        Self { themes: vec![Theme::Defence], position, last_move: None, solution: vec![mv], rating }
    }

    /// Names it by its placement alone, so that a later pack can rate or tag it afresh.
    pub fn placement_in(line: &str) -> &str {
        line.split(' ').nth(2).unwrap_or_default()
    }

    /// The exercise that it sets.
    pub fn exercise(&self) -> Exercise {
        let end = self.solution.iter().fold(self.position.clone(), |position, &mv| position.after(mv));
        let aim =
            if end.is_checkmate() { Aim::Mate(self.solution.len().div_ceil(2) as u8) } else { Aim::Best };
        Exercise::new(self.position.clone(), Goal::Lines(aim, None, vec![self.solution.clone()]))
    }

    /// The position, with the solver to move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The squares that the opponent's last move left and reached.
    pub fn last_move(&self) -> Option<(Square, Square)> {
        self.last_move
    }

    /// The solver's moves, with the replies between them.
    pub fn solution(&self) -> &[Move] {
        &self.solution
    }

    /// From Lichess players' attempts. A defence has the rating of the tactic that it prevents.
    pub fn rating(&self) -> u16 {
        self.rating
    }

    /// What it is about, most telling first. There is always at least one theme.
    pub fn themes(&self) -> &[Theme] {
        &self.themes
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let codes: String = self.themes.iter().map(|theme| theme.code()).collect();
        let fen = self.position.to_string();
        let board = fen.rsplitn(3, ' ').last().unwrap_or(&fen);
        let last = self.last_move.map_or_else(|| "-".to_owned(), |(from, to)| format!("{from}{to}"));
        write!(f, "{} {codes} {board} {last} {}", self.rating, uci::write_line(&self.solution))
    }
}

impl FromStr for Puzzle {
    type Err = ParsePuzzleError;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        parse(line).ok_or(ParsePuzzleError)
    }
}

/// The rating and theme codes at the head of a line, and the rest. Choosing a puzzle needs no more.
pub(super) fn heading(line: &str) -> Option<(u16, &str, &str)> {
    let (rating, rest) = line.split_once(' ')?;
    let (codes, rest) = rest.split_once(' ')?;
    Some((rating.parse().ok()?, codes, rest))
}

fn parse(line: &str) -> Option<Puzzle> {
    let (rating, codes, rest) = heading(line)?;
    let themes: Vec<Theme> = codes.chars().map(Theme::from_code).collect::<Option<_>>()?;
    let fields: Vec<&str> = rest.split(' ').collect();
    let (board, [last_move, moves @ ..]) = fields.split_at_checked(4)? else { return None };
    let position: Position = board.join(" ").parse().ok()?;

    let mut current = position.clone();
    let play = |text: &&str| uci::read(&current, text).ok().inspect(|&mv| current.play(mv));
    let solution: Vec<Move> = moves.iter().map(play).collect::<Option<_>>()?;
    let last_move = match last_move.split_at_checked(2) {
        Some((from, to)) => Some((from.parse().ok()?, to.parse().ok()?)),
        None => (*last_move == "-").then_some(None)?,
    };
    (solution.len() % 2 == 1 && !themes.is_empty()).then_some(Puzzle {
        position,
        last_move,
        solution,
        rating,
        themes,
    })
}

/// The text is not a [`Puzzle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParsePuzzleError;

impl fmt::Display for ParsePuzzleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("not a puzzle")
    }
}

impl Error for ParsePuzzleError {}
