//! Squares of boards up to 10×10, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

pub(super) type Direction = (i8, i8);

pub(super) const STRAIGHT: [Direction; 4] = [(0, 1), (-1, 0), (1, 0), (0, -1)];
pub(super) const DIAGONAL: [Direction; 4] = [(-1, 1), (1, 1), (-1, -1), (1, -1)];
pub(super) const LEAPS: [Direction; 8] =
    [(-1, 2), (1, 2), (-2, 1), (2, 1), (-2, -1), (2, -1), (-1, -2), (1, -2)];

/// A square from a1 to j10.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell(u8);

impl Cell {
    pub(super) const SIDE: u8 = 10;
    pub(super) const COUNT: usize = 100;

    /// Files and ranks count from 0.
    pub fn new(file: u8, rank: u8) -> Option<Self> {
        (file < Self::SIDE && rank < Self::SIDE).then(|| Self(rank * Self::SIDE + file))
    }

    /// 0 for the a-file.
    pub fn file(self) -> u8 {
        self.0 % Self::SIDE
    }

    /// 0 for the first rank.
    pub fn rank(self) -> u8 {
        self.0 / Self::SIDE
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }

    pub(super) fn offset(self, (files, ranks): Direction) -> Option<Self> {
        Self::new(self.file().checked_add_signed(files)?, self.rank().checked_add_signed(ranks)?)
    }

    pub(super) fn neighbours(self, directions: &[Direction]) -> CellSet {
        directions.iter().filter_map(|&direction| self.offset(direction)).collect()
    }

    pub(super) fn shares_colour_with(self, other: Self) -> bool {
        (self.file() + self.rank() + other.file() + other.rank()).is_multiple_of(2)
    }

    /// The distance in king's moves.
    pub(super) fn reach_to(self, other: Self) -> u8 {
        self.file().abs_diff(other.file()).max(self.rank().abs_diff(other.rank()))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Iterates from a1, rank by rank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct CellSet(u128);

impl CellSet {
    pub const EMPTY: Self = Self(0);

    pub fn rectangle(files: u8, ranks: u8) -> Self {
        (0..ranks).flat_map(|rank| (0..files).filter_map(move |file| Cell::new(file, rank))).collect()
    }

    pub fn has(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 == 1
    }

    pub fn with(self, cell: Cell) -> Self {
        Self(self.0 | 1 << cell.0)
    }

    pub fn without(self, cell: Cell) -> Self {
        Self(self.0 & !(1 << cell.0))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for CellSet {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let cell = (self.0 != 0).then(|| Cell(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(cell)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
