//! Where the parts of a level's screen go.

use crate::scene::Rect;
use crate::screens::chrome;
use crate::ui::{Ui, theme};

pub struct Layout {
    pub header: Rect,
    /// What the player is aiming for.
    pub goal: Rect,
    pub board: Rect,
    pub stats: Rect,
    /// One or two sentences on what to do now.
    pub note: Rect,
    /// Whatever height is left over, for reminders. It may be empty.
    pub spare: Rect,
    pub tools: Rect,
}

impl Layout {
    pub fn of(ui: &Ui) -> Layout {
        let mut page = chrome::page(ui, 1500.0);
        let roomy = page.h > 660.0;
        let (strip, note, gap) = match (roomy, ui.is_portrait()) {
            (true, _) => (76.0, 68.0, theme::GAP),
            (false, true) => (58.0, 48.0, 4.0),
            (false, false) => (62.0, 62.0, 6.0),
        };
        let beside = (!ui.is_portrait()).then(|| chrome::cut_board(ui, &mut page));
        let header = page.cut_top(if roomy { chrome::HEADER } else { 52.0 });
        let tools = page.cut_bottom(56.0);
        let cut = |page: &mut Rect, height: f32| {
            let rect = page.cut_top(height);
            page.cut_top(gap);
            rect
        };
        let goal = cut(&mut page, strip);
        let board = beside.unwrap_or_else(|| {
            let room = page.h - strip - note - 3.0 * gap;
            let height = if room > ui.area().w + 52.0 { ui.area().w } else { room };
            Rect { x: ui.area().x, w: ui.area().w, ..cut(&mut page, height) }
        });
        let (stats, note) = (cut(&mut page, strip), cut(&mut page, note));
        page.cut_bottom(gap);
        Layout { header, goal, board, stats, note, spare: page, tools }
    }
}
