//! Whom the coach is talking to.

use chess_core::rules::Color;
use fluent_bundle::FluentValue;

use crate::messages::Argument;
use crate::messages::catalog::NAME;

/// How the sides are named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    /// This side is "you", and the other is its colour.
    Player(Color),
    /// Both are colours: on the analysis board, and for any move that the coach played.
    Neutral,
}

/// A side as a message selects on it: `you`, `white` or `black`.
#[derive(Clone, Copy)]
pub(super) enum Person {
    You,
    Side(Color),
}

impl Voice {
    pub(super) fn person(self, side: Color) -> Person {
        if self == Voice::Player(side) { Person::You } else { Person::Side(side) }
    }
}

impl Argument<NAME> for Person {
    fn value(&self) -> FluentValue<'static> {
        match self {
            Person::You => "you".into(),
            Person::Side(side) => Argument::<NAME>::value(side),
        }
    }
}
