//! One piece of one set.

use std::fmt;

use crate::Rarity;

/// Which of a set's six skins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Piece {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl Piece {
    /// From the pawn to the king.
    pub const ALL: [Self; 6] = [Self::Pawn, Self::Knight, Self::Bishop, Self::Rook, Self::Queen, Self::King];

    /// In lower case, as in a skin's id.
    pub const fn name(self) -> &'static str {
        ["pawn", "knight", "bishop", "rook", "queen", "king"][self as usize]
    }
}

/// A skin from a [`Catalog`](crate::Catalog). It displays as its id, such as `jade/knight`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Skin {
    pub(crate) rarity: Rarity,
    pub(crate) set: &'static str,
    pub(crate) piece: Piece,
}

impl Skin {
    /// The id of its set.
    pub const fn set(self) -> &'static str {
        self.set
    }

    /// The piece that wears it.
    pub const fn piece(self) -> Piece {
        self.piece
    }

    /// The rarity of its set.
    pub const fn rarity(self) -> Rarity {
        self.rarity
    }
}

impl fmt::Display for Skin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.set, self.piece.name())
    }
}
