//! Dealing boards that are fair, and that need thought.

use std::sync::Arc;

use super::board::Board;
use super::cell::{Cell, CellSet};
use super::greedy::GreedyOutcome;
use super::pathfinding::Tactics;
use super::position::Position;
use super::recipe::Recipe;
use super::terrain::{Distances, Terrain};
use super::text::foe_from_letter;
use crate::dice::Dice;

const FIRST_DEPTH_THAT_NEEDS_THOUGHT: u8 = 3;
/// Foes start at least this many ranks up the board.
const BREATHING_ROOM: u8 = 3;

/// One of the courtyard's two boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The board on the pawn's left.
    Left,
    /// The board on its right.
    Right,
}

/// A board that is proved winnable, with its par. As text, it is the board and then the par.
#[derive(Clone, Debug)]
pub struct Offer {
    pub(super) board: Board,
    pub(super) par: u32,
}

impl Offer {
    /// The same arguments give the same board on every platform. This searches, so keep it off the frame.
    pub fn deal(seed: u64, rank: u8, depth: u8, side: Side) -> Self {
        let recipe = Recipe::new(rank, depth, side);
        let mut dice = Dice::new(seed, u64::from_le_bytes([depth, rank, side as u8, b'B', 0, 0, 0, 0]));
        loop {
            let board = scatter(&mut dice, &recipe);
            if depth >= FIRST_DEPTH_THAT_NEEDS_THOUGHT && board.play_greedily() == GreedyOutcome::Wins {
                continue;
            }
            let par = board.solve_within(*recipe.pars.end()).map(|route| route.len());
            if let Some(par) = par.filter(|par| recipe.pars.contains(par)) {
                return Self { board, par: par as u32 };
            }
        }
    }

    /// The board itself.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The turns in its shortest win without a strike or a boon.
    pub fn par(&self) -> u32 {
        self.par
    }
}

impl Board {
    /// An 8×8 board with eight obstacles and three hunting knights, which may or may not be winnable. Such
    /// boards are the common ground for comparing tactics.
    pub fn sample(seed: u64, index: u64) -> Self {
        let recipe = Recipe {
            size: 8,
            obstacles: 8,
            tactics: Tactics::Hunt,
            foes: "nnn".into(),
            pars: 0..=usize::MAX,
        };
        scatter(&mut Dice::new(seed, index), &recipe)
    }
}

fn scatter(dice: &mut Dice, recipe: &Recipe) -> Board {
    loop {
        if let Some(board) = try_scatter(dice, recipe).filter(is_well_formed) {
            return board;
        }
    }
}

fn try_scatter(dice: &mut Dice, recipe: &Recipe) -> Option<Board> {
    let size = recipe.size;
    let whole = CellSet::rectangle(size, size);
    let entrance = Cell::new(size / 2 - 1 + dice.below(2) as u8, 0)?;
    let gate = Cell::new(1 + dice.below(u32::from(size) - 2) as u8, size - 1)?;
    // Off the direct line, so that fetching the key is a journey of its own.
    let is_detour = |cell: &Cell| {
        (2..size - 1).contains(&cell.rank())
            && cell.file().abs_diff(gate.file()) >= 2
            && cell.file() != entrance.file()
    };
    let key = dice.pick(whole.filter(is_detour))?;

    let mut open = whole.without(gate);
    let mut vacant = open.without(entrance).without(key).without(gate.offset((0, -1))?);
    for _ in 0..recipe.obstacles {
        let cell = dice.pick(vacant.filter(|cell| cell.reach_to(entrance) > 1))?;
        (open, vacant) = (open.without(cell), vacant.without(cell));
    }
    let mut foes = Vec::new();
    for letter in recipe.foes.chars() {
        let cell = dice.pick(vacant.filter(|cell| cell.rank() >= BREATHING_ROOM))?;
        vacant = vacant.without(cell);
        foes.push(foe_from_letter(letter, cell)?);
    }
    let start = Position::new(entrance, foes);
    let terrain = Arc::new(Terrain::new(open));
    Some(Board { files: size, ranks: size, key, gate, tactics: recipe.tactics, start, terrain })
}

/// No floor is walled off, no foe is boxed in, and the first step is never into an attack.
fn is_well_formed(board: &Board) -> bool {
    let start = &board.start;
    let walk = Distances::on_foot(start.pawn, board.terrain.open);
    board.terrain.open.into_iter().all(|cell| walk.get(cell).is_some())
        && start.foes().all(|foe| start.attacks_of(board, foe).count() >= 2)
        && (start.attacked(board) & start.steps(board).with(start.pawn)).is_empty()
}
