//! The limits of a tree, and why it refuses a change.

use std::fmt;

/// The most moves of either side in one line. The PGN reader has the same limit.
pub const MAX_DEPTH: usize = 20_000;
/// The most moves of either side in a whole tree.
pub const MAX_MOVES: usize = 50_000;
/// How deep variations may lie within variations. The PGN reader has the same limit.
pub const MAX_NESTING: usize = 200;

/// Why a tree was left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeError {
    /// The move is not legal in the current position.
    Illegal,
    /// The node is the root, or has been deleted.
    NoSuchMove,
    /// A line would be longer than [`MAX_DEPTH`].
    TooLong,
    /// There would be more than [`MAX_MOVES`].
    TooLarge,
    /// Variations would be nested deeper than [`MAX_NESTING`].
    TooNested,
}

impl fmt::Display for TreeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Illegal => f.write_str("the move is not legal here"),
            Self::NoSuchMove => f.write_str("there is no such move"),
            Self::TooLong => write!(f, "a line is longer than the limit of {} moves", MAX_DEPTH / 2),
            Self::TooLarge => {
                write!(f, "the game and its variations pass the limit of {} moves", MAX_MOVES / 2)
            }
            Self::TooNested => write!(f, "variations are nested deeper than the limit of {MAX_NESTING}"),
        }
    }
}

impl std::error::Error for TreeError {}
