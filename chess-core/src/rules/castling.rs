//! Castling: its squares, and who may still do it.

use super::{Bitboard, Color, Square};

/// The side of the board that a king castles toward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wing {
    /// Short castling, toward the h-file.
    King,
    /// Long castling, toward the a-file.
    Queen,
}

impl Wing {
    /// Both wings.
    pub const ALL: [Wing; 2] = [Wing::King, Wing::Queen];

    #[inline]
    pub(crate) const fn king_to(self, color: Color) -> Square {
        [Square::G1, Square::C1][self as usize].relative_to(color)
    }

    #[inline]
    pub(crate) const fn rook_from(self, color: Color) -> Square {
        [Square::H1, Square::A1][self as usize].relative_to(color)
    }

    /// Where the rook lands, which is also the square that the king crosses.
    #[inline]
    pub(crate) const fn rook_to(self, color: Color) -> Square {
        [Square::F1, Square::D1][self as usize].relative_to(color)
    }

    /// The squares between king and rook.
    #[inline]
    pub(crate) const fn gap(self, color: Color) -> Bitboard {
        Bitboard([0x60, 0x0E][self as usize] << (56 * color as u8))
    }
}

/// One bit for each side and wing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rights(u8);

impl Rights {
    pub const ALL: Rights = Rights(0b1111);

    #[inline]
    const fn bit(color: Color, wing: Wing) -> u8 {
        1 << (2 * color as u8 + wing as u8)
    }

    #[inline]
    pub const fn has(self, color: Color, wing: Wing) -> bool {
        self.0 & Rights::bit(color, wing) != 0
    }

    pub fn grant(&mut self, color: Color, wing: Wing) {
        self.0 |= Rights::bit(color, wing);
    }

    /// What is left once a piece has moved between two squares.
    #[inline]
    pub fn after(self, from: Square, to: Square) -> Rights {
        static KEPT: [u8; 64] = {
            let mut kept = [Rights::ALL.0; 64];
            let mut right = 0;
            while right < 4 {
                let (color, wing) = (Color::ALL[right / 2], Wing::ALL[right % 2]);
                kept[wing.rook_from(color).index()] &= !Rights::bit(color, wing);
                kept[Square::E1.relative_to(color).index()] &= !Rights::bit(color, wing);
                right += 1;
            }
            kept
        };
        Rights(self.0 & KEPT[from.index()] & KEPT[to.index()])
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize & 15
    }
}
