//! The one machine behind puzzles, drills, retries and lessons: a board, a goal, and an answer to each try.
//!
//! ```
//! use chess_core::exercise::{Answer, Exercise};
//!
//! let mut exercise = Exercise::read("6k1/5ppp/8/8/8/8/8/R5K1 w - -", None, "mate").unwrap();
//! assert_eq!(exercise.play(exercise.expected().unwrap()), Answer::Solved);
//! ```

mod goal;
mod lone;
#[cfg(test)]
mod tests;

use std::fmt;

use crate::notation::{FenError, fen, uci};
use crate::rules::{Move, Position, Square};
pub use goal::Goal;
pub use lone::Lone;

/// What stands on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    /// A position of a game, with the solver to move.
    Chess(Position),
    /// One piece among pawns that never move.
    Lone(Lone),
}

/// What an exercise says to a try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Not that. The board stays as it was.
    Wrong,
    /// A pawn attacks the square, so a lone king may not go there.
    Exposed,
    /// Only the engine can tell. If the move is good, [`Exercise::accept`] it.
    Unsure,
    /// Right so far, with the opponent's reply if there is one.
    Right(Option<Move>),
    /// Right, and that was all.
    Solved,
}

/// An exercise in progress.
#[derive(Clone, Debug)]
pub struct Exercise {
    board: Board,
    goal: Goal,
    opening: Option<(Position, Move)>,
    played: Vec<Move>,
    is_solved: bool,
}

impl Exercise {
    /// Starts on a position of a game.
    pub fn new(position: Position, goal: Goal) -> Exercise {
        Exercise::on(Board::Chess(position), goal)
    }

    /// From a lesson's data: a FEN, any move in UCI that the opponent makes first, and a goal's name.
    pub fn read(board: &str, opening: Option<&str>, goal: &str) -> Result<Exercise, ReadError> {
        if goal == "collect" && opening.is_none() {
            return Ok(Exercise::on(Board::Lone(Lone::read(board).ok_or(ReadError::Lone)?), Goal::Collect));
        }
        let before = fen::read(board).map_err(ReadError::Fen)?;
        let first =
            opening.map(|text| uci::read(&before, text)).transpose().map_err(|_| ReadError::Opening)?;
        let position = first.map_or_else(|| before.clone(), |mv| before.after(mv));
        let goal = Goal::read(goal, &position).ok_or(ReadError::Goal)?;
        Ok(Exercise { opening: first.map(|mv| (before, mv)), ..Exercise::new(position, goal) })
    }

    fn on(board: Board, goal: Goal) -> Exercise {
        Exercise { board, goal, opening: None, played: Vec::new(), is_solved: false }
    }

    /// The board now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The lone piece, if that is what the board holds.
    pub fn lone(&self) -> Option<Lone> {
        let Board::Lone(lone) = self.board else { return None };
        Some(lone)
    }

    /// Whether a move is legal on the board now.
    pub fn allows(&self, mv: Move) -> bool {
        matches!(&self.board, Board::Chess(position) if position.legal_moves().contains(&mv))
    }

    /// The opponent's move that led to the start, with the position that it was made in.
    pub fn opening(&self) -> Option<&(Position, Move)> {
        self.opening.as_ref()
    }

    /// The right moves so far, with the replies to them.
    pub fn played(&self) -> &[Move] {
        &self.played
    }

    /// A right move, until it is solved. A lone piece has only a [`Exercise::hint`].
    pub fn expected(&self) -> Option<Move> {
        let (Board::Chess(position), false) = (&self.board, self.is_solved) else { return None };
        match &self.goal {
            Goal::Line(line) => line.get(self.played.len()).copied(),
            Goal::Improve(best) => Some(*best),
            goal => position.legal_moves().into_iter().find(|&mv| goal.is_met(position, mv)),
        }
    }

    /// The two squares of a right try, until it is solved.
    pub fn hint(&self) -> Option<(Square, Square)> {
        match &self.board {
            Board::Chess(_) => self.expected().map(|mv| (mv.from(), mv.to())),
            Board::Lone(lone) => Some((lone.at, lone.first_step()?)),
        }
    }

    /// Tries a move.
    pub fn play(&mut self, mv: Move) -> Answer {
        let (Board::Chess(position), Some(expected)) = (&self.board, self.expected()) else {
            return Answer::Wrong;
        };
        if !self.allows(mv) {
            return Answer::Wrong;
        }
        let reply = match &self.goal {
            // Any mate is right, whatever the solution has.
            Goal::Line(_) | Goal::Improve(_) if position.after(mv).is_checkmate() => None,
            Goal::Line(line) if mv == expected => line.get(self.played.len() + 1).copied(),
            Goal::Improve(_) if mv != expected => return Answer::Unsure,
            goal if mv == expected || goal.is_met(position, mv) => None,
            _ => return Answer::Wrong,
        };
        self.accept(mv);
        let Some(reply) = reply else { return Answer::Solved };
        self.accept(reply);
        self.is_solved = false;
        Answer::Right(Some(reply))
    }

    /// Ends on a move that the engine has found good.
    pub fn accept(&mut self, mv: Move) {
        if let Board::Chess(position) = &mut self.board {
            position.play(mv);
            self.played.push(mv);
            self.is_solved = true;
        }
    }

    /// Takes a move that forces mate, and the reply to it, and asks for the mate.
    pub fn ask_for_mate(&mut self, mv: Move, reply: Move) {
        self.accept(mv);
        self.accept(reply);
        (self.goal, self.is_solved) = (Goal::Mate, false);
    }

    /// Tries to send a lone piece to a square.
    pub fn step(&mut self, to: Square) -> Answer {
        match &mut self.board {
            Board::Lone(lone) if lone.reach().contains(to) => {
                *lone = lone.after(to);
                if lone.pawns.any() { Answer::Right(None) } else { Answer::Solved }
            }
            Board::Lone(lone) if lone.barred().contains(to) => Answer::Exposed,
            _ => Answer::Wrong,
        }
    }
}

/// Why a lesson's data is no exercise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    /// The board is no position.
    Fen(FenError),
    /// The board does not suit the goal `collect`.
    Lone,
    /// The opponent's first move is illegal.
    Opening,
    /// The goal is unknown, or its line cannot be played.
    Goal,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ReadError::Fen(cause) => cause.fmt(f),
            ReadError::Lone => f.write_str(
                "the board needs one white piece that is no pawn, and black pawns that attack neither it nor each other",
            ),
            ReadError::Opening => f.write_str("the opening is not a legal move in UCI, such as d7d5"),
            ReadError::Goal => f.write_str("the goal is unknown, or is not a legal line that ends on the solver's move"),
        }
    }
}
