//! What a mode tells the board to show and allow.

use assets::sets::Set;
use chess_core::rules::{Color, Role};
use glam::{Vec2, Vec3Swizzles};

use super::{Cell, Grid};
use crate::scene::{Decal, DecalShape, PieceModel, Prop, Rect, Rgba};

pub struct BoardView {
    pub rect: Rect,
    pub grid: Grid,
    /// The set whose board this is.
    pub set: &'static Set,
    pub style: Style,
    /// The side that sits nearest the player.
    pub seat: Color,
    pub men: Vec<Man>,
    /// Scenery, placed by [`Grid::centre`].
    pub props: Vec<Prop>,
    pub decals: Vec<Decal>,
    pub control: Control,
    /// Pairs of the player's pieces where a tap on the second sends the first there, and does not pick it up.
    pub partners: Vec<(Cell, Cell)>,
    /// The move that led here, the side that made it, and whether it gave check.
    pub last_move: Option<(Color, chess_core::rules::Move, bool)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    /// Seen from above, with symbols for pieces.
    pub flat: bool,
    pub knights: Facing,
}

/// Which way knights look, as the player sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Facing {
    #[default]
    Left,
    Right,
    Forward,
    Spin,
}

#[derive(Clone, Debug, Default)]
pub enum Control {
    /// A picture only, which takes no input.
    #[default]
    None,
    /// The player picks up any piece of `side`, and may make `moves`. With `ahead`, they are premoves.
    Side { side: Color, moves: Vec<(Cell, Cell)>, ahead: bool },
    /// The player has one piece, which is always in hand.
    Hero { at: Cell, destinations: Vec<Cell> },
    /// Any piece may be dragged anywhere, or off the board.
    Free,
    /// Any square may be tapped, and nothing moves.
    Squares,
    /// A drag from any square to another draws an arrow of this colour.
    Pen(Rgba),
}

/// A piece on a square.
#[derive(Clone, Copy, Debug)]
pub struct Man {
    pub cell: Cell,
    /// Its transform, if any, is applied on the square: a lean or a hop.
    pub model: PieceModel,
}

impl Man {
    pub fn new(cell: impl Into<Cell>, model: PieceModel) -> Man {
        Man { cell: cell.into(), model }
    }

    pub(super) fn kind(&self) -> (Role, Color) {
        (self.model.role, self.model.side)
    }
}

impl BoardView {
    /// An empty chessboard that takes no input.
    pub fn new(rect: Rect, set: &'static Set, style: Style) -> BoardView {
        let (men, props, decals) = (Vec::new(), Vec::new(), Vec::new());
        BoardView {
            rect,
            grid: Grid::CHESS,
            set,
            style,
            seat: Color::White,
            men,
            props,
            decals,
            control: Control::None,
            partners: Vec::new(),
            last_move: None,
        }
    }

    /// Paints a shape on a square.
    pub fn mark(&mut self, cell: impl Into<Cell>, shape: DecalShape, color: Rgba) {
        let size = match shape {
            DecalShape::Dot => 0.3,
            DecalShape::Ring => 1.02,
            DecalShape::Glow => 1.7,
            _ => 1.0,
        };
        self.decals.push(Decal { shape, centre: self.place(cell.into()), size, color });
    }

    /// A dot, or corners around a piece, edged in white so that it shows on any board.
    pub(super) fn mark_destination(&mut self, cell: Cell, color: Rgba) {
        let (centre, edge) = (self.place(cell), Rgba::WHITE.alpha(0.9));
        if self.man_at(cell).is_some() {
            self.mark(cell, DecalShape::Corners, color);
            self.mark(cell, DecalShape::Outline, edge);
        } else {
            self.decals.push(Decal { shape: DecalShape::Dot, centre, size: 0.37, color: edge });
            self.mark(cell, DecalShape::Dot, color);
        }
    }

    /// It shows through the pieces, so it starts clear of its own and stops short of the centre.
    pub fn arrow(&mut self, from: impl Into<Cell>, to: impl Into<Cell>, color: Rgba) {
        self.sized_arrow(from.into(), to.into(), 0.18, color);
    }

    /// For an attack or a protection, which is no move.
    pub fn thin_arrow(&mut self, from: impl Into<Cell>, to: impl Into<Cell>, color: Rgba) {
        self.sized_arrow(from.into(), to.into(), 0.09, color);
    }

    fn sized_arrow(&mut self, from: Cell, to: Cell, size: f32, color: Rgba) {
        let clearance = if self.man_at(from).is_some() && self.place(from).distance(self.place(to)) > 1.5 {
            0.3
        } else {
            0.0
        };
        let (from, to) = (self.place(from), self.place(to));
        let shape = DecalShape::Arrow(to.move_towards(from, 0.12));
        self.decals.push(Decal { shape, centre: from.move_towards(to, clearance), size, color });
    }

    pub fn line(&mut self, from: impl Into<Cell>, to: impl Into<Cell>, width: f32, color: Rgba) {
        let shape = DecalShape::Line(self.place(to.into()));
        self.decals.push(Decal { shape, centre: self.place(from.into()), size: width, color });
    }

    fn place(&self, cell: Cell) -> Vec2 {
        self.grid.centre(cell).xz()
    }

    pub(super) fn man_at(&self, cell: Cell) -> Option<&Man> {
        self.men.iter().find(|man| man.cell == cell)
    }

    pub(super) fn may_pick_up(&self, cell: Cell) -> bool {
        match self.control {
            Control::None | Control::Squares => false,
            Control::Side { side, .. } => self.man_at(cell).is_some_and(|man| man.model.side == side),
            Control::Hero { at, .. } => at == cell,
            Control::Free => self.man_at(cell).is_some(),
            Control::Pen(_) => true,
        }
    }
}

impl Control {
    pub(super) fn destinations(&self, from: Option<Cell>) -> Vec<Cell> {
        match self {
            Control::None | Control::Free | Control::Squares | Control::Pen(_) => Vec::new(),
            Control::Side { moves, .. } => {
                moves.iter().filter(|mv| Some(mv.0) == from).map(|mv| mv.1).collect()
            }
            Control::Hero { destinations, .. } => destinations.clone(),
        }
    }

    /// What the player may play now.
    pub fn moves(&self) -> Vec<(Cell, Cell)> {
        match self {
            Control::Side { moves, ahead: false, .. } => moves.clone(),
            Control::Hero { at, destinations } => destinations.iter().map(|&to| (*at, to)).collect(),
            _ => Vec::new(),
        }
    }
}
