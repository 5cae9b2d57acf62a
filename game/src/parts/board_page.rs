//! Where the parts of any screen with a board go: under and over it, or in a sidebar when the window is wide.

use crate::parts::chrome;
use crate::scene::Rect;
use crate::ui::{Ui, theme};

/// The heights that a screen wants beside its board, in a cramped window and in a roomy one.
#[derive(Clone, Copy)]
pub struct Needs {
    pub above: [f32; 2],
    /// The board shrinks if that is the only way to leave this much.
    pub below: [f32; 2],
}

pub struct BoardPage {
    pub header: Rect,
    pub above: Rect,
    pub board: Rect,
    /// All the height that is left. Panels are cut from it.
    pub below: Rect,
    pub tools: Rect,
    pub gap: f32,
    is_roomy: bool,
}

impl BoardPage {
    pub fn of(ui: &mut Ui, needs: Needs) -> BoardPage {
        let mut page = chrome::page(ui, 1500.0);
        let is_roomy = page.h > 660.0;
        let [above, below, gap] =
            [needs.above, needs.below, [4.0, theme::GAP]].map(|heights| heights[usize::from(is_roomy)]);
        let beside = (!ui.is_portrait()).then(|| cut_board(ui, &mut page));
        let header = page.cut_top(if is_roomy { chrome::HEADER } else { 48.0 });
        let tools = page.cut_bottom(if is_roomy { 56.0 } else { 52.0 });
        page.cut_bottom(gap);
        let above = page.cut_top(above);
        page.cut_top(if above.h > 0.0 { gap } else { 0.0 });
        let board = beside.unwrap_or_else(|| {
            let rect = page.cut_top(ui.area().w.min(page.h - below - gap));
            page.cut_top(gap);
            Rect { x: ui.area().x, w: ui.area().w, ..rect }
        });
        BoardPage { header, above, board: ui.clear_of_result(board), below: page, tools, gap, is_roomy }
    }

    /// The one of two heights that this window has room for.
    pub fn height(&self, cramped_and_roomy: [f32; 2]) -> f32 {
        cramped_and_roomy[usize::from(self.is_roomy)]
    }

    /// Cuts a panel off the top of what is below the board.
    pub fn cut(&mut self, height: f32) -> Rect {
        (self.below.cut_top(height), self.below.cut_top(self.gap)).0
    }
}

/// Cuts the board's place off the left of `page`, which is left as the sidebar.
fn cut_board(ui: &Ui, page: &mut Rect) -> Rect {
    let sidebar = if ui.is_short() { 300.0 } else { 352.0 };
    let width = (page.w - sidebar - theme::PAD).min(page.h * 1.3);
    *page = page.limited(width + theme::PAD + sidebar, f32::MAX);
    let mut board = page.cut_left(width);
    page.cut_left(theme::PAD);
    board.cut_top(theme::GAP);
    board
}
