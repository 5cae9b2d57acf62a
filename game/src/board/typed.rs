//! A move that is typed by its squares, which any board understands.

use super::{BoardEvent, BoardView, Cell, Control};

/// From one square, as in `b6` or `Rb6`, or two, as in `b2b6`.
pub(super) fn event(text: &str, view: &BoardView) -> Option<BoardEvent> {
    let text = text.to_lowercase();
    let named = |at: usize| view.grid.cells().filter(|cell| text[at..].starts_with(&cell.to_string())).last();
    let cells: Vec<Cell> = text.char_indices().filter_map(|(at, _)| named(at)).collect();
    let moves = view.control.moves();
    let (from, to) = match (&cells[..], &view.control) {
        (&[cell], Control::Squares | Control::Free) => return Some(BoardEvent::Tapped(cell)),
        (&[to], Control::Hero { at, .. }) => (*at, to),
        (&[to], _) => match moves.iter().filter(|mv| mv.1 == to).collect::<Vec<_>>()[..] {
            [&only] => only,
            _ => return None,
        },
        (&[from, to], Control::Side { ahead: false, .. } | Control::Hero { .. }) => (from, to),
        _ => return None,
    };
    Some(if moves.contains(&(from, to)) {
        BoardEvent::Move { from, to }
    } else {
        BoardEvent::Refused { from, to }
    })
}
