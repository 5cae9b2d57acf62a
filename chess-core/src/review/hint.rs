//! Advice on a position: the move to look for, and what the other side threatens.

use super::forecast::Forecast;
use super::{Assessment, Blow, Gain, Purpose};
use crate::rules::{Bitboard, Game, Move, Position};

/// The best move and what it does, which is all that the three steps of a hint need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The move.
    pub mv: Move,
    /// What it does, if the board shows it.
    pub purpose: Option<Purpose>,
}

impl Hint {
    /// For a game's current position, from [`super::assess_for_hint`]. `None` if there is no move.
    pub fn new(game: &Game, assessment: &Assessment) -> Option<Hint> {
        let position = game.position();
        let line = Forecast::new(position, position, assessment.own(position));
        Some(Hint {
            mv: line.first()?,
            purpose: Purpose::of(game.positions(), game.moves().last().copied(), &line),
        })
    }
}

/// What the side to move has to fear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threat {
    /// The pieces on these squares give check.
    Check(Bitboard),
    /// The other side would do this, if it were its move.
    Blow(Blow),
    /// No mate or win of material is proved.
    Nothing,
}

impl Threat {
    /// For `position`, from [`super::assess_for_threat`].
    pub fn new(position: &Position, assessment: &Assessment) -> Threat {
        let Some(passed) = position.passed() else { return Threat::Check(position.checkers()) };
        let line = Forecast::new(&passed, &passed, assessment.own(&passed));
        // A pawn that falls some moves later is no threat to answer now.
        let is_pressing = |blow: &Blow| blow.gain != Gain::Material || line.gain > 1;
        Blow::of(&line).filter(is_pressing).map_or(Threat::Nothing, Threat::Blow)
    }
}
