//! A game: its moves, the positions between them, and its end.

use std::fmt;

use super::{Color, Move, Outcome, Position, Reason};

/// Why a game refused a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayError {
    /// The move is not legal in the current position.
    Illegal,
    /// The game has ended.
    GameOver,
}

impl fmt::Display for PlayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            PlayError::Illegal => "the move is not legal here",
            PlayError::GameOver => "the game is over",
        })
    }
}

impl std::error::Error for PlayError {}

/// A starting position and the moves played from it. The default starts as usual.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// One more than there are moves.
    positions: Vec<Position>,
    moves: Vec<Move>,
    /// An end that the board does not show.
    declared: Option<Outcome>,
}

impl Default for Game {
    fn default() -> Game {
        Game::new(Position::default())
    }
}

impl Game {
    /// A game with no moves yet.
    pub fn new(start: Position) -> Game {
        Game { positions: vec![start], moves: Vec::new(), declared: None }
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The position after `ply` moves: the start for 0, and the current one for anything past the end.
    pub fn position_after(&self, ply: usize) -> &Position {
        &self.positions[ply.min(self.moves.len())]
    }

    /// Every position in order, so that `positions()[i]` is the one in which `moves()[i]` was played.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Plays a move.
    ///
    /// # Errors
    /// If the game is over or the move is not legal.
    pub fn play(&mut self, mv: Move) -> Result<(), PlayError> {
        match self.outcome() {
            Some(_) => Err(PlayError::GameOver),
            None => self.play_on(mv),
        }
    }

    /// Plays a move even if a draw is due, as games from elsewhere do when nobody claims it.
    ///
    /// # Errors
    /// If the move is not legal, or the game ended by resignation, agreement or time.
    pub fn play_on(&mut self, mv: Move) -> Result<(), PlayError> {
        if self.declared.is_some() {
            return Err(PlayError::GameOver);
        }
        if !self.position().legal_moves().contains(&mv) {
            return Err(PlayError::Illegal);
        }
        self.positions.push(self.position().after(mv));
        self.moves.push(mv);
        Ok(())
    }

    /// Takes back the last move, and with it any end that the game had come to.
    pub fn undo(&mut self) -> Option<Move> {
        let mv = self.moves.pop()?;
        self.positions.pop();
        self.declared = None;
        Some(mv)
    }

    /// `loser` gives up. A finished game keeps its outcome.
    pub fn resign(&mut self, loser: Color) {
        self.declare(Some(!loser), Reason::Resignation);
    }

    /// The players agree to a draw. A finished game keeps its outcome.
    pub fn agree_draw(&mut self) {
        self.declare(None, Reason::Agreement);
    }

    /// `late` runs out of time, and loses unless the other side cannot mate (FIDE 6.9).
    /// A finished game keeps its outcome.
    pub fn flag(&mut self, late: Color) {
        self.declare(self.position().has_mating_material(!late).then_some(!late), Reason::Timeout);
    }

    fn declare(&mut self, winner: Option<Color>, reason: Reason) {
        if self.outcome().is_none() {
            self.declared = Some(Outcome { winner, reason });
        }
    }

    /// How the game has ended, if it has. Mate comes before any draw.
    pub fn outcome(&self) -> Option<Outcome> {
        self.declared.or_else(|| {
            let reason = self.reason_on_board()?;
            Some(Outcome { winner: (reason == Reason::Checkmate).then_some(!self.position().turn()), reason })
        })
    }

    fn reason_on_board(&self) -> Option<Reason> {
        let position = self.position();
        if position.count_moves() == 0 {
            Some(if position.in_check() { Reason::Checkmate } else { Reason::Stalemate })
        } else if position.is_insufficient_material() {
            Some(Reason::InsufficientMaterial)
        } else if self.repetitions() >= 3 {
            Some(Reason::Threefold)
        } else {
            (position.halfmove_clock() >= 100).then_some(Reason::FiftyMoves)
        }
    }

    /// How many times the current position has stood, this time included.
    pub fn repetitions(&self) -> usize {
        let now = self.position();
        let reversible = self.positions.iter().rev().take(now.halfmove_clock() as usize + 1);
        reversible.filter(|earlier| earlier.key() == now.key()).count()
    }
}
