//! What is written and drawn at one node.

use std::time::Duration;

use crate::rules::Square;

/// The notes on a move. Those of the root are about the starting position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// The comment before the move, as a variation may have.
    pub preface: String,
    /// The comment after it.
    pub comment: String,
    /// PGN's numeric glyphs: 1 is `!`, 2 `?`, 3 `!!`, 4 `??`, 5 `!?` and 6 `?!`.
    pub glyphs: Vec<u8>,
    /// The mover's time left.
    pub clock: Option<Duration>,
    /// Arrows and rings.
    pub shapes: Vec<Shape>,
}

/// An arrow, or a ring if its two squares are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// Where it starts.
    pub from: Square,
    /// Where it ends.
    pub to: Square,
    /// Its colour.
    pub brush: Brush,
}

/// The four colours that PGN has for a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Brush {
    Green,
    Red,
    Yellow,
    Blue,
}

impl Notes {
    /// Draws a shape, in place of any other on the same squares. Drawing the same one again rubs it out.
    pub fn toggle(&mut self, shape: Shape) {
        let was_there = self.shapes.contains(&shape);
        self.shapes.retain(|old| (old.from, old.to) != (shape.from, shape.to));
        self.shapes.extend((!was_there).then_some(shape));
    }
}
