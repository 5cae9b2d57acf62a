//! Exact answers for a king with one pawn, rook or queen against a bare king.
//!
//! Each table is worked out when it is first asked for, in a few milliseconds, and takes half a megabyte.
//! The tables know nothing of castling, repetition or the fifty-move rule.
//!
//! ```
//! use chess_core::engine::endings::{Verdict, probe};
//! use chess_core::rules::Color;
//!
//! let position = "7k/8/5K2/8/8/8/8/R7 w - - 0 1".parse().unwrap();
//! assert_eq!(probe(&position), Some(Verdict::Mates { winner: Color::White, moves: 2 }));
//! ```

mod table;

use std::sync::LazyLock;

use crate::rules::{Color, Position, Role};
use table::Table;

static PAWN: LazyLock<Table> = LazyLock::new(|| Table::solve(Role::Pawn));
static ROOK: LazyLock<Table> = LazyLock::new(|| Table::solve(Role::Rook));
static QUEEN: LazyLock<Table> = LazyLock::new(|| Table::solve(Role::Queen));

/// How an ending goes when both sides play their best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The bare king holds.
    Draw,
    /// The rook or queen mates.
    Mates {
        /// The side that has it.
        winner: Color,
        /// How many more moves that side needs: zero if it has mated.
        moves: u8,
    },
    /// The pawn promotes, and wins.
    Promotes {
        /// The side that has it.
        winner: Color,
        /// How many more moves that side needs, the promotion included.
        moves: u8,
    },
}

/// Whether it is king and pawn against king, which the evaluation knows exactly.
#[inline]
pub(super) fn is_lone_pawn(position: &Position) -> bool {
    let others = position.occupied() - position.by_role(Role::King);
    !others.several() && position.by_role(Role::Pawn).any()
}

/// The verdict, if the position is two kings and one pawn, rook or queen.
pub fn probe(position: &Position) -> Option<Verdict> {
    let others = position.occupied() - position.by_role(Role::King);
    let square = others.first().filter(|_| !others.several())?;
    let piece = position.piece_at(square)?;
    let table = match piece.role {
        Role::Pawn => &PAWN,
        Role::Rook => &ROOK,
        Role::Queen => &QUEEN,
        _ => return None,
    };
    let winner = piece.color;
    let squares = [position.king(winner), square, position.king(!winner)];
    Some(
        match table.moves_to_win(position.turn() == winner, squares.map(|square| square.relative_to(winner)))
        {
            None => Verdict::Draw,
            Some(moves) if piece.role == Role::Pawn => Verdict::Promotes { winner, moves },
            Some(moves) => Verdict::Mates { winner, moves },
        },
    )
}
