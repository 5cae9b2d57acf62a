//! The arrows and rings that the player draws.

use assets::tr;
use chess_core::tree::{Brush, Shape, Tree};

use crate::board::{BoardEvent, BoardView};
use crate::parts::Note;
use crate::scene::{DecalShape, Rect, Rgba};
use crate::ui::{Button, Ui, Widget, icon};

/// The same in either palette, since a PGN names them and so do the buttons.
pub fn color(brush: Brush) -> Rgba {
    match brush {
        Brush::Green => Rgba::hex(0x1FA85A).alpha(0.9),
        Brush::Red => Rgba::hex(0xE0364E).alpha(0.9),
        Brush::Yellow => Rgba::hex(0xF5A623).alpha(0.9),
        Brush::Blue => Rgba::hex(0x2F7DE0).alpha(0.8),
    }
}

pub fn note(brush: Brush) -> Note {
    let how = tr!("analysis-pen-how");
    Note::new(icon::PEN, color(brush).alpha(1.0), tr!("analysis-pen-title"), how)
}

pub fn draw_shapes(view: &mut BoardView, tree: &Tree) {
    for shape in tree.node(tree.current()).into_iter().flat_map(|node| &node.notes().shapes) {
        if shape.from == shape.to {
            view.mark(shape.from, DecalShape::Ring, color(shape.brush));
        } else {
            view.arrow(shape.from, shape.to, color(shape.brush));
        }
    }
}

pub fn shape(brush: Brush, event: BoardEvent) -> Option<Shape> {
    let (from, to) = match event {
        BoardEvent::Move { from, to } => (from, to),
        BoardEvent::Tapped(cell) => (cell, cell),
        BoardEvent::Refused { .. } | BoardEvent::Selected(_) | BoardEvent::Removed(_) => return None,
    };
    Some(Shape { from: from.square()?, to: to.square()?, brush })
}

/// The colours, and the way out. Returns the brush in hand, or `None` once the player is done.
pub fn tools(ui: &mut Ui, mut row: Rect, mut chosen: Brush) -> Option<Brush> {
    let brushes = [
        (Brush::Green, tr!("analysis-green")),
        (Brush::Red, tr!("analysis-red")),
        (Brush::Yellow, tr!("analysis-yellow")),
        (Brush::Blue, tr!("analysis-blue")),
    ];
    for (number, (brush, name)) in brushes.into_iter().enumerate() {
        let slot = (row.cut_left(46.0), row.cut_left(4.0)).0;
        if ui.card(Widget::new(format!("brush-{number}"), name, slot)) {
            chosen = brush;
        }
        ui.disc(slot.centre(), 14.0, color(brush).alpha(1.0));
        if brush == chosen {
            ui.icon(slot.centre(), 18.0, icon::CHECK, Rgba::WHITE);
        }
    }
    row.cut_left(4.0);
    (!ui.button(row, Button::new("done", tr!("done")).primary().back())).then_some(chosen)
}
