//! Where the parts of the match screen go.

use crate::scene::Rect;
use crate::screens::chrome;
use crate::ui::{Ui, theme};

pub struct Layout {
    pub header: Rect,
    pub far: Rect,
    pub board: Rect,
    pub near: Rect,
    pub moves: Rect,
    pub tools: Rect,
}

impl Layout {
    /// The room beside or under the board, down to the foot of the toolbar.
    pub fn aside(&self) -> Rect {
        let top = self.moves.y.min(self.near.y);
        Rect { y: top, h: self.tools.bottom() - top, ..self.tools }
    }

    pub fn of(ui: &Ui) -> Layout {
        let mut page = chrome::page(ui, 1500.0);
        let roomy = page.h > 660.0;
        let (strip, gap) = if roomy { (60.0_f32, theme::GAP) } else { (48.0, 4.0) };
        let board = (!ui.is_portrait()).then(|| chrome::cut_board(ui, &mut page));
        let (header, tools) = (page.cut_top(strip.min(chrome::HEADER)), page.cut_bottom(56.0));
        page.cut_top(if roomy { 4.0 } else { 0.0 });
        page.cut_bottom(theme::GAP);
        let far = page.cut_top(strip);
        if let Some(board) = board {
            return Layout {
                header,
                far,
                board,
                near: page.cut_bottom(strip),
                moves: page.inset_xy(0.0, gap),
                tools,
            };
        }
        let height = (ui.area().w * 0.97).min(page.h - strip - 44.0 - 3.0 * gap) + 2.0 * gap;
        let board = Rect { x: ui.area().x, w: ui.area().w, ..page.cut_top(height).inset_xy(0.0, gap - 2.0) };
        let near = page.cut_top(strip);
        page.cut_top(gap);
        Layout { header, far, board, near, moves: page, tools }
    }
}
