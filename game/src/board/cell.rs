//! Squares on a board of any size up to ten by ten.

use std::fmt;

use chess_core::rules::Square;
use glam::{Vec3, vec3};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    pub file: u8,
    pub rank: u8,
}

impl Cell {
    /// The same square of a chessboard, if it lies on one.
    pub fn square(self) -> Option<Square> {
        Square::at(self.file, self.rank)
    }
}

impl From<Square> for Cell {
    fn from(square: Square) -> Cell {
        Cell { file: square.file(), rank: square.rank() }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file), self.rank + 1)
    }
}

/// A board's size. Its middle is the table's origin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    pub files: u8,
    pub ranks: u8,
}

impl Grid {
    pub const CHESS: Grid = Grid { files: 8, ranks: 8 };

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.ranks).flat_map(move |rank| (0..self.files).map(move |file| Cell { file, rank }))
    }

    /// From the middle to the near right corner of the squares.
    pub fn half(self) -> Vec3 {
        vec3(f32::from(self.files), 0.0, f32::from(self.ranks)) / 2.0
    }

    pub fn centre(self, cell: Cell) -> Vec3 {
        vec3(f32::from(cell.file) + 0.5 - self.half().x, 0.0, self.half().z - f32::from(cell.rank) - 0.5)
    }

    pub fn cell_at(self, point: Vec3) -> Option<Cell> {
        let (file, rank) = (point.x + self.half().x, self.half().z - point.z);
        let inside =
            (0.0..f32::from(self.files)).contains(&file) && (0.0..f32::from(self.ranks)).contains(&rank);
        inside.then_some(Cell { file: file as u8, rank: rank as u8 })
    }
}
