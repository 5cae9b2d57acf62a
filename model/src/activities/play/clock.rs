//! A chess clock, in milliseconds.

use chess_core::rules::Color;
use nanoserde::{DeJson, SerJson};

/// Minutes for the game, and seconds added for each move.
pub const CONTROLS: [(u32, u32); 4] = [(3, 2), (5, 0), (10, 0), (15, 10)];
pub const LOW_TIME: u32 = 20_000;
const LEAST_AFTER_TAKEBACK: u32 = 1_000;

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct Clock {
    base: u32,
    increment: u32,
    white: u32,
    black: u32,
}

impl Clock {
    pub fn new((minutes, seconds): (u32, u32)) -> Clock {
        Clock { base: minutes * 60_000, increment: seconds * 1000, ..Clock::default() }.reset()
    }

    pub fn reset(&self) -> Clock {
        Clock { white: self.base, black: self.base, ..*self }
    }

    pub fn left(&self, side: Color) -> u32 {
        if side == Color::White { self.white } else { self.black }
    }

    pub(crate) fn charge(&mut self, side: Color, milliseconds: u32) {
        *self.dial(side) = self.left(side).saturating_sub(milliseconds);
    }

    pub(crate) fn add_increment(&mut self, side: Color) {
        *self.dial(side) = self.left(side).saturating_add(self.increment);
    }

    /// For a move that is taken back. That alone never makes the flag fall.
    pub(crate) fn remove_increment(&mut self, side: Color) {
        let left = self.left(side);
        *self.dial(side) = left.saturating_sub(self.increment).max(left.min(LEAST_AFTER_TAKEBACK));
    }

    /// A bot hurries as its time runs down, as a person would, so its flag never falls.
    pub(crate) fn affordable_pause(&self, side: Color, wanted: u32) -> u32 {
        wanted.min(self.left(side) / 30)
    }

    fn dial(&mut self, side: Color) -> &mut u32 {
        if side == Color::White { &mut self.white } else { &mut self.black }
    }
}
