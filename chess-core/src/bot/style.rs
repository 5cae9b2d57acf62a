//! A bot's taste in positions.

use crate::rules::{Bitboard, Color, Position, Role};

/// What a bot likes to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Pushes pawns.
    Eager,
    /// Sends the queen out.
    Reckless,
    /// Takes material at any cost to its position.
    Greedy,
    /// Brings pieces toward the enemy king.
    Attacking,
    /// Keeps pieces near its own king.
    Solid,
    /// Trades pieces.
    Simplifying,
    /// Keeps its knights and posts them forward.
    Tricky,
    /// Has no leaning.
    Universal,
}

impl Style {
    /// How many centipawns this style adds to a position for `side`.
    pub(super) fn liking(self, position: &Position, side: Color) -> i32 {
        let advance = |squares: Bitboard| {
            squares.into_iter().map(|square| i32::from(square.relative_to(side).rank())).sum::<i32>()
        };
        let officers = position.occupied() - position.by_role(Role::Pawn) - position.by_role(Role::King);
        let near = |king_of: Color| {
            let own = (officers & position.by_color(side)).into_iter();
            own.map(|square| 4 - i32::from(square.distance(position.king(king_of)))).sum::<i32>()
        };
        match self {
            Style::Eager => 10 * advance(position.by_piece(side, Role::Pawn)),
            Style::Reckless => 12 * advance(position.by_piece(side, Role::Queen)),
            Style::Greedy => 25 * (position.points(side) - position.points(!side)),
            Style::Attacking => 6 * near(!side),
            Style::Solid => 5 * near(side),
            Style::Simplifying => 12 * (7 - officers.len() as i32),
            Style::Tricky => 7 * advance(position.by_piece(side, Role::Knight)),
            Style::Universal => 0,
        }
    }
}
