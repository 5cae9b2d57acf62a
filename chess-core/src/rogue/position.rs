//! Where everything stands, and the plain rules of a turn.

use std::cmp::Reverse;

use super::board::Board;
use super::cell::{Cell, CellSet, DIAGONAL, STRAIGHT};
use super::command::Command;
use super::pathfinding::{self, Action};
use crate::rules::Role;

pub(super) const MAX_FOES: usize = 6;

/// An enemy piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Foe {
    /// Its place in the order of turns, which it keeps when others leave.
    pub id: u8,
    /// A knight, bishop, rook or queen.
    pub role: Role,
    /// Where it stands.
    pub cell: Cell,
    /// An elite blocks, and keeps off squares where the pawn could capture it.
    pub elite: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Position {
    pub pawn: Cell,
    pub has_key: bool,
    slots: [Option<Foe>; MAX_FOES],
}

impl Position {
    /// Numbers the foes in reading order.
    pub fn new(pawn: Cell, mut foes: Vec<Foe>) -> Self {
        foes.sort_by_key(|foe| (Reverse(foe.cell.rank()), foe.cell.file()));
        let slots = std::array::from_fn(|id| foes.get(id).map(|&foe| Foe { id: id as u8, ..foe }));
        Self { pawn, has_key: false, slots }
    }

    pub fn foes(&self) -> impl Iterator<Item = Foe> + use<> {
        self.slots.into_iter().flatten()
    }

    pub fn foe_on(&self, cell: Cell) -> Option<Foe> {
        self.foes().find(|foe| foe.cell == cell)
    }

    pub fn foe_cells(&self) -> CellSet {
        self.foes().map(|foe| foe.cell).collect()
    }

    pub fn remove(&mut self, foe: Foe) {
        self.slots[usize::from(foe.id)] = None;
    }

    pub fn relocate(&mut self, foe: Foe, cell: Cell) {
        self.slots[usize::from(foe.id)] = Some(Foe { cell, ..foe });
    }

    /// Tells apart the positions of one board.
    pub fn fingerprint(&self) -> u64 {
        let pawn = (self.pawn.index() as u64) << 1 | u64::from(self.has_key);
        self.slots.iter().fold(pawn, |bits, foe| bits << 8 | foe.map_or(0xff, |foe| foe.cell.index() as u64))
    }

    /// The pawn blocks no line, because it will have left its square by the time an attack matters.
    pub fn attacks_of(&self, board: &Board, foe: Foe) -> CellSet {
        board.terrain.reach(foe.role, foe.cell, self.foe_cells())
    }

    pub fn attacked(&self, board: &Board) -> CellSet {
        self.foes().fold(CellSet::EMPTY, |cells, foe| cells | self.attacks_of(board, foe))
    }

    /// The first foe in the order of turns that attacks the pawn.
    pub fn striker(&self, board: &Board) -> Option<Foe> {
        self.foes().find(|&foe| self.attacks_of(board, foe).has(self.pawn))
    }

    /// The squares that the pawn can be on: the gate is one once it has the key.
    pub fn floor(&self, board: &Board) -> CellSet {
        if self.has_key { board.terrain.open.with(board.gate) } else { board.terrain.open }
    }

    pub fn steps(&self, board: &Board) -> CellSet {
        (self.pawn.neighbours(&STRAIGHT) & self.floor(board)) - self.foe_cells()
    }

    pub fn pawn_moves(&self, board: &Board) -> CellSet {
        self.steps(board) | (self.pawn.neighbours(&DIAGONAL) & self.foe_cells())
    }

    /// Puts the pawn on a square, and returns the foe that it captured there.
    pub fn land(&mut self, board: &Board, cell: Cell) -> Option<Foe> {
        self.pawn = cell;
        self.has_key |= cell == board.key;
        self.foe_on(cell).inspect(|&foe| self.remove(foe))
    }

    pub fn is_won(&self, board: &Board) -> bool {
        self.pawn == board.gate
    }

    /// Each foe acts in turn, and sees where the earlier ones went.
    pub fn move_foes(&mut self, board: &Board, mut observe: impl FnMut(Foe, Action)) {
        for foe in self.foes() {
            let action = pathfinding::decide(board, self, foe);
            if let Action::Move(cell, _) = action {
                self.relocate(foe, cell);
            }
            observe(foe, action);
        }
    }

    /// Every whole turn that needs no boon and costs no heart, with the position after the foes' reply.
    pub fn safe_turns(self, board: &Board) -> impl Iterator<Item = (Command, Self)> {
        let moves = self.pawn_moves(board);
        let pass = moves.is_empty().then_some((Command::Pass, self.pawn));
        moves.map(|cell| (Command::Move(cell), cell)).chain(pass).filter_map(move |(command, cell)| {
            let mut next = self;
            next.land(board, cell);
            if !next.is_won(board) {
                if next.striker(board).is_some() {
                    return None;
                }
                next.move_foes(board, |_, _| ());
            }
            Some((command, next))
        })
    }
}
