//! How a foe chooses its square: hunt, block, and take care.

use super::board::Board;
use super::cell::{Cell, CellSet, DIAGONAL};
use super::position::{Foe, Position};
use super::terrain::Terrain;
use crate::rules::Role;

/// A foe this near to the pawn, in its own moves, hunts even where it could block.
const HUNTING_RANGE: u8 = 2;

/// The rules that a board's ordinary foes follow. An elite always blocks, and also takes care.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactics {
    /// Foes head for the pawn.
    Hunt,
    /// Foes more than two moves away head for the pawn's ways out instead.
    Block,
}

/// What a foe is trying to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Reach the pawn.
    Hunt,
    /// Attack a square that the pawn could step to.
    Block,
}

/// A foe's search, laid out to be shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// Whose plan it is.
    pub foe: Foe,
    /// Which search it follows.
    pub intent: Intent,
    /// The squares from the foe's own to its goal. Just its own when it has no path.
    pub path: Vec<Cell>,
    /// Each square that the search reached, with its distance in moves from the goal.
    pub numbers: Vec<(Cell, u8)>,
}

/// The squares that a foe's search starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Aim {
    intent: Intent,
    goals: CellSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Move(Cell, Aim),
    /// A knight changes step, so that it can attack the pawn's next square.
    Rear,
    /// It has no path, or no free square.
    Stay,
}

pub(super) fn decide(board: &Board, position: &Position, foe: Foe) -> Action {
    if foe.role == Role::Knight && foe.cell.shares_colour_with(position.pawn) {
        return Action::Rear;
    }
    let occupied = position.foe_cells().with(position.pawn);
    let mut free = board.terrain.reach(foe.role, foe.cell, occupied) - occupied;
    let out_of_reach = free - position.pawn.neighbours(&DIAGONAL);
    if foe.elite && !out_of_reach.is_empty() {
        free = out_of_reach;
    }
    let aim = Aim::choose(board, position, foe);
    aim.best(&board.terrain, foe.role, position.pawn, free)
        .map_or(Action::Stay, |cell| Action::Move(cell, aim))
}

impl Aim {
    pub fn choose(board: &Board, position: &Position, foe: Foe) -> Self {
        let terrain = &board.terrain;
        let hunt = Self { intent: Intent::Hunt, goals: CellSet::EMPTY.with(position.pawn) };
        let is_near = hunt.number(terrain, foe.role, foe.cell).is_some_and(|moves| moves <= HUNTING_RANGE);
        if is_near || (board.tactics == Tactics::Hunt && !foe.elite) {
            return hunt;
        }
        let others = position.foes().filter(|other| other.id != foe.id);
        let steps = position.steps(board).without(board.gate);
        let goals = others.fold(steps, |steps, other| steps - position.attacks_of(board, other));
        let block = Self { intent: Intent::Block, goals };
        if block.number(terrain, foe.role, foe.cell).is_some() { block } else { hunt }
    }

    /// The moves from a square to the nearest goal, so that 1 means attacking it. Standing on a goal does
    /// not attack it: that takes a move away and a move back.
    fn number(self, terrain: &Terrain, role: Role, cell: Cell) -> Option<u8> {
        let moves = |goal| if goal == cell { Some(2) } else { terrain.distance(role, goal, cell) };
        self.goals.filter_map(moves).min()
    }

    /// Ties go to the square fewer moves from the pawn, then to the first from a1.
    fn best(self, terrain: &Terrain, role: Role, pawn: Cell, options: CellSet) -> Option<Cell> {
        let rank = |cell| {
            let to_pawn = terrain.distance(role, pawn, cell).unwrap_or(u8::MAX);
            Some((self.number(terrain, role, cell)?, to_pawn, cell))
        };
        options.filter_map(rank).min().map(|(.., cell)| cell)
    }

    pub fn plan(self, board: &Board, pawn: Cell, foe: Foe) -> Plan {
        let terrain = &board.terrain;
        let number = |cell| self.number(terrain, foe.role, cell);
        let mut path = vec![foe.cell];
        let mut cell = foe.cell;
        for _ in 0..number(cell).unwrap_or(0) {
            let options = terrain.reach(foe.role, cell, CellSet::EMPTY);
            let goal = (options & self.goals).next();
            let Some(next) = goal.or_else(|| self.best(terrain, foe.role, pawn, options)) else { break };
            path.push(next);
            cell = next;
        }
        let shown = |cell| Some((cell, if self.goals.has(cell) { 0 } else { number(cell)? }));
        Plan { foe, intent: self.intent, path, numbers: terrain.open.filter_map(shown).collect() }
    }
}
