//! A board as it is dealt.

use std::sync::Arc;

use super::cell::{Cell, CellSet};
use super::pathfinding::Tactics;
use super::position::{Foe, Position};
use super::terrain::Terrain;

/// Obstacles, a key, a gate, and where the pawn and its foes start.
///
/// As text, it is its ranks from the far one down, joined by `/`, then `hunt` or `block`. `.` is floor,
/// `#` an obstacle, `K` the key, `G` the gate and `P` the pawn. Foes are `n`, `b`, `r` and `q`, in
/// capitals for an elite, and take their turns in reading order.
///
/// ```
/// let board: chess_core::rogue::Board = "..G.../.n..../....../.#..K./....../..P... hunt".parse()?;
/// assert_eq!(board.key().to_string(), "e3");
/// # Ok::<(), chess_core::rogue::ParseError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Board {
    pub(super) files: u8,
    pub(super) ranks: u8,
    pub(super) key: Cell,
    pub(super) gate: Cell,
    pub(super) tactics: Tactics,
    pub(super) start: Position,
    /// Without the gate, which is as solid as an obstacle to foes.
    pub(super) terrain: Arc<Terrain>,
}

impl Board {
    /// Its width in squares.
    pub fn files(&self) -> u8 {
        self.files
    }

    /// Its length in squares.
    pub fn ranks(&self) -> u8 {
        self.ranks
    }

    /// Where the key lies.
    pub fn key(&self) -> Cell {
        self.key
    }

    /// Where the gate stands.
    pub fn gate(&self) -> Cell {
        self.gate
    }

    /// Where the pawn starts.
    pub fn entrance(&self) -> Cell {
        self.start.pawn
    }

    /// The squares that nothing can enter or slide through.
    pub fn obstacles(&self) -> impl Iterator<Item = Cell> + use<> {
        (CellSet::rectangle(self.files, self.ranks) - self.terrain.open).without(self.gate)
    }

    /// The foes where they start, in the order of their turns.
    pub fn foes(&self) -> impl Iterator<Item = Foe> {
        self.start.foes()
    }

    /// How its foes find their way.
    pub fn tactics(&self) -> Tactics {
        self.tactics
    }

    /// The same board with other tactics.
    pub fn with_tactics(&self, tactics: Tactics) -> Self {
        Self { tactics, ..self.clone() }
    }
}
