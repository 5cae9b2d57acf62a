//! The 64 squares.

use std::fmt;
use std::str::FromStr;

use super::Color;

macro_rules! squares {
    ($($name:ident)*) => {
        /// A square of the board. It displays and parses as `e4`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[repr(u8)]
        #[allow(missing_docs, reason = "the names say it all")]
        pub enum Square { $($name),* }

        impl Square {
            /// Every square, rank by rank from a1 to h8.
            pub const ALL: [Square; 64] = [$(Square::$name),*];

            /// The square whose index is the low six bits. The match compiles to a mask.
            #[inline]
            pub(crate) const fn wrapping(index: u8) -> Square {
                $(const $name: u8 = Square::$name as u8;)*
                match index & 63 {
                    $($name => Square::$name,)*
                    _ => unreachable!(),
                }
            }
        }
    };
}

squares! {
    A1 B1 C1 D1 E1 F1 G1 H1
    A2 B2 C2 D2 E2 F2 G2 H2
    A3 B3 C3 D3 E3 F3 G3 H3
    A4 B4 C4 D4 E4 F4 G4 H4
    A5 B5 C5 D5 E5 F5 G5 H5
    A6 B6 C6 D6 E6 F6 G6 H6
    A7 B7 C7 D7 E7 F7 G7 H7
    A8 B8 C8 D8 E8 F8 G8 H8
}

impl Square {
    /// The square on a file and a rank, both counted from 0, if that is on the board.
    #[inline]
    pub const fn at(file: u8, rank: u8) -> Option<Square> {
        if file < 8 && rank < 8 { Some(Square::wrapping(rank * 8 + file)) } else { None }
    }

    /// The place of this square in [`Square::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// 0 for the a-file to 7 for the h-file.
    #[inline]
    pub const fn file(self) -> u8 {
        self as u8 & 7
    }

    /// 0 for White's back rank to 7 for Black's.
    #[inline]
    pub const fn rank(self) -> u8 {
        self as u8 >> 3
    }

    /// How many king steps away another square is.
    #[inline]
    pub fn distance(self, other: Square) -> u8 {
        self.file().abs_diff(other.file()).max(self.rank().abs_diff(other.rank()))
    }

    /// This square for White, and its mirror image across the middle of the board for Black.
    #[inline]
    pub(crate) const fn relative_to(self, color: Color) -> Square {
        Square::wrapping(self as u8 ^ (color as u8 * 56))
    }

    /// The square `step` indices on. The caller knows that it is on the board.
    #[inline]
    pub(crate) const fn shifted(self, step: i8) -> Square {
        Square::wrapping((self as u8).wrapping_add_signed(step))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}

/// The text was not a square from `a1` to `h8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseSquareError;

impl fmt::Display for ParseSquareError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("not a square from a1 to h8")
    }
}

impl std::error::Error for ParseSquareError {}

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Square, ParseSquareError> {
        let &[file, rank] = text.as_bytes() else { return Err(ParseSquareError) };
        Square::at(file.wrapping_sub(b'a'), rank.wrapping_sub(b'1')).ok_or(ParseSquareError)
    }
}
