//! Solving one puzzle.

use super::Puzzle;
use crate::rules::{Move, Position};

/// What a puzzle says to a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Not that one. The position stays as it was.
    Wrong,
    /// Right, and the opponent has answered with this move.
    Continues(Move),
    /// Right, and that was all.
    Solved,
}

/// A puzzle in progress.
#[derive(Clone, Debug)]
pub struct Attempt {
    puzzle: Puzzle,
    position: Position,
    plies: usize,
}

impl Attempt {
    /// Starts on a puzzle.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { position: puzzle.position().clone(), puzzle, plies: 0 }
    }

    /// The puzzle being solved.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The move to find, until the puzzle is solved.
    pub fn expected(&self) -> Option<Move> {
        self.puzzle.solution().get(self.plies).copied()
    }

    /// Tries a move. Any mate is right, whatever the solution has.
    pub fn play(&mut self, mv: Move) -> Verdict {
        let Some(expected) = self.expected() else { return Verdict::Wrong };
        let mates = self.position.legal_moves().contains(&mv) && self.position.after(mv).is_checkmate();
        if mv != expected && !mates {
            return Verdict::Wrong;
        }
        self.position.play(mv);
        self.plies = if mates { self.puzzle.solution().len() } else { self.plies + 1 };
        let Some(reply) = self.expected() else { return Verdict::Solved };
        self.position.play(reply);
        self.plies += 1;
        Verdict::Continues(reply)
    }
}
