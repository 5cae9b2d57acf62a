//! The board in words, for a player who cannot see it.

use assets::tr;
use chess_core::rules::{Color, Move, Role};

use super::{BoardView, Cell, Grid};
use crate::scene::{DecalShape, PropKind, Rect};

/// What the board last showed.
#[derive(Default)]
#[cfg_attr(not(any(test, target_arch = "wasm32")), allow(dead_code, reason = "a page's mirror reads it"))]
pub struct Told {
    pub rect: Rect,
    grid: Grid,
    is_flipped: bool,
    men: Vec<(Cell, Color, Role)>,
    props: Vec<(Cell, PropKind)>,
    ringed: Vec<Cell>,
    arrows: Vec<(Cell, Cell)>,
    selected: Option<Cell>,
    destinations: Vec<Cell>,
    last_move: Option<(Color, Move, bool)>,
}

/// All of a move, for a screen reader.
pub fn said(side: Color, mv: Move, gives_check: bool) -> String {
    let (piece, from, to) = (mv.role(), mv.from(), mv.to());
    let deed = match (mv.rook_path(), mv.captured()) {
        (Some(_), _) => tr!("move-said-castling", side = side, to = to),
        (_, Some(taken)) => {
            tr!("move-said-capture", side = side, piece = piece, from = from, taken = taken, to = to)
        }
        (None, None) => tr!("move-said-plain", side = side, piece = piece, from = from, to = to),
    };
    let promotion = mv.promotion().map(|piece| tr!("move-said-promotion", piece = piece));
    [Some(deed), promotion, gives_check.then(|| tr!("move-said-check"))]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
}

impl Told {
    pub(super) fn of(view: &BoardView, selected: Option<Cell>) -> Told {
        let cell = |at: glam::Vec2| view.grid.cell_at(glam::vec3(at.x, 0.0, at.y));
        let arrow = |decal: &crate::scene::Decal| {
            if let DecalShape::Arrow(to) = decal.shape { cell(decal.centre).zip(cell(to)) } else { None }
        };
        Told {
            rect: view.rect,
            grid: view.grid,
            is_flipped: view.seat == Color::Black,
            men: view.men.iter().map(|man| (man.cell, man.model.side, man.model.role)).collect(),
            props: view
                .props
                .iter()
                .filter_map(|prop| Some((view.grid.cell_at(prop.transform.w_axis.truncate())?, prop.kind)))
                .collect(),
            ringed: view
                .decals
                .iter()
                .filter(|decal| decal.shape == DecalShape::Ring)
                .filter_map(|decal| cell(decal.centre))
                .collect(),
            arrows: view.decals.iter().filter_map(arrow).collect(),
            selected,
            destinations: view.control.destinations(selected),
            last_move: view.last_move,
        }
    }
}

#[cfg(any(test, target_arch = "wasm32"))]
impl Told {
    /// From the far side to the near, and from the player's left: each square's name and its words.
    pub fn rows(&self) -> Vec<Vec<(String, String)>> {
        let seen =
            |index: u8, count: u8, is_reversed: bool| if is_reversed { count - 1 - index } else { index };
        let square = |row, column| {
            let cell = Cell {
                file: seen(column, self.grid.files, self.is_flipped),
                rank: seen(row, self.grid.ranks, !self.is_flipped),
            };
            let marks = [
                (self.selected == Some(cell)).then(|| tr!("square-selected")),
                self.destinations.contains(&cell).then(|| tr!("square-reachable")),
                self.ringed.contains(&cell).then(|| tr!("square-ringed")),
            ];
            let words =
                [cell.to_string()].into_iter().chain(self.contents(cell)).chain(marks.into_iter().flatten());
            (cell.to_string(), words.collect::<Vec<_>>().join(", "))
        };
        (0..self.grid.ranks)
            .map(|row| (0..self.grid.files).map(|column| square(row, column)).collect())
            .collect()
    }

    /// White's pieces and then Black's, from the king down; and then all else.
    pub fn position(&self) -> String {
        let of_kind =
            |side, role| self.men.iter().filter(move |man| (man.1, man.2) == (side, role)).map(|man| man.0);
        let men = Color::ALL
            .into_iter()
            .flat_map(|side| Role::ALL.into_iter().rev().flat_map(move |role| of_kind(side, role)));
        let things = men.chain(self.props.iter().map(|prop| prop.0));
        let things = things.filter_map(|cell| Some(format!("{} {cell}", self.contents(cell).next()?)));
        let arrows = self
            .arrows
            .iter()
            .map(|(from, to)| tr!("square-arrow", from = from.to_string(), to = to.to_string()));
        things.chain(arrows).collect::<Vec<_>>().join(", ")
    }

    pub fn last_move(&self) -> String {
        self.last_move
            .map_or_else(|| tr!("move-none-yet"), |(side, mv, gives_check)| said(side, mv, gives_check))
    }

    fn contents(&self, cell: Cell) -> impl Iterator<Item = String> {
        let men = self
            .men
            .iter()
            .filter(move |man| man.0 == cell)
            .map(|&(_, side, piece)| tr!("square-piece", side = side, piece = piece));
        men.chain(self.props.iter().filter(move |prop| prop.0 == cell).filter_map(|prop| match prop.1 {
            PropKind::Flag => Some(tr!("square-flag")),
            PropKind::Key => Some(tr!("square-key")),
            PropKind::GateOpen | PropKind::GateClosed => Some(tr!("square-gate")),
            PropKind::Obstacle => Some(tr!("square-rock")),
            _ => None,
        }))
    }
}
