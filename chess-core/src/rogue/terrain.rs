//! How pieces get around a board's obstacles.

use std::sync::OnceLock;

use super::cell::{Cell, CellSet, DIAGONAL, Direction, LEAPS, STRAIGHT};
use crate::rules::Role;

/// Bishops, rooks and queens move and attack no further than this.
const SLIDE_RANGE: u8 = 3;

/// Each square's distance in moves from the squares that a search started on.
#[derive(Clone, Debug)]
pub(super) struct Distances([u8; Cell::COUNT]);

impl Distances {
    const NO_PATH: u8 = u8::MAX;

    /// Searches breadth first.
    pub fn search(start: Cell, moves: impl Fn(Cell) -> CellSet) -> Self {
        let mut distances = [Self::NO_PATH; Cell::COUNT];
        let mut frontier = CellSet::EMPTY.with(start);
        let mut seen = frontier;
        let mut distance = 0;
        while !frontier.is_empty() {
            let mut next = CellSet::EMPTY;
            for cell in frontier {
                distances[cell.index()] = distance;
                next = next | moves(cell);
            }
            frontier = next - seen;
            seen = seen | next;
            distance += 1;
        }
        Self(distances)
    }

    /// For a pawn that may step on `walkable`.
    pub fn on_foot(start: Cell, walkable: CellSet) -> Self {
        Self::search(start, |cell| cell.neighbours(&STRAIGHT) & walkable)
    }

    pub fn get(&self, cell: Cell) -> Option<u8> {
        Some(self.0[cell.index()]).filter(|&distance| distance != Self::NO_PATH)
    }
}

/// The squares that foes can stand on. Obstacles never move, so each search is run once and kept.
#[derive(Debug)]
pub(super) struct Terrain {
    pub open: CellSet,
    searches: [OnceLock<Vec<Distances>>; 4],
}

impl Terrain {
    pub fn new(open: CellSet) -> Self {
        Self { open, searches: Default::default() }
    }

    /// The squares that a piece attacks. A line includes the first of `blockers` that it meets.
    pub fn reach(&self, role: Role, from: Cell, blockers: CellSet) -> CellSet {
        let slide = |directions: &[Direction]| slides(from, directions, self.open, blockers);
        match role {
            Role::Knight => from.neighbours(&LEAPS) & self.open,
            Role::Bishop => slide(&DIAGONAL),
            Role::Rook => slide(&STRAIGHT),
            _ => slide(&DIAGONAL) | slide(&STRAIGHT),
        }
    }

    /// How many of its own moves a piece needs between two squares, around obstacles.
    pub fn distance(&self, role: Role, from: Cell, to: Cell) -> Option<u8> {
        let slot = match role {
            Role::Knight => 0,
            Role::Bishop => 1,
            Role::Rook => 2,
            _ => 3,
        };
        self.searches[slot].get_or_init(|| self.search_from_everywhere(role))[from.index()].get(to)
    }

    fn search_from_everywhere(&self, role: Role) -> Vec<Distances> {
        let everywhere = CellSet::rectangle(Cell::SIDE, Cell::SIDE);
        let moves: Vec<CellSet> = everywhere.map(|cell| self.reach(role, cell, CellSet::EMPTY)).collect();
        everywhere.map(|start| Distances::search(start, |cell| moves[cell.index()])).collect()
    }
}

/// Short lines over `open` squares, each ending on the first of `blockers`.
pub(super) fn slides(from: Cell, directions: &[Direction], open: CellSet, blockers: CellSet) -> CellSet {
    let mut reached = CellSet::EMPTY;
    for &direction in directions {
        let mut cell = from;
        for _ in 0..SLIDE_RANGE {
            let Some(next) = cell.offset(direction).filter(|&next| open.has(next)) else { break };
            reached = reached.with(next);
            if blockers.has(next) {
                break;
            }
            cell = next;
        }
    }
    reached
}
