//! Where the parts of a screen with a board and a note go.

use crate::scene::Rect;
use crate::screens::chrome;
use crate::screens::payout::Receipt;
use crate::ui::{Button, Ui, theme};

pub struct Desk {
    pub header: Rect,
    pub board: Rect,
    pub note: Rect,
    /// What is left between the note and the buttons. It may be empty.
    pub spare: Rect,
    pub buttons: Rect,
}

impl Desk {
    /// The board shrinks if that is the only way to leave `least_spare` points of height.
    pub fn of(ui: &Ui, least_spare: f32) -> Desk {
        let mut page = chrome::page(ui, 1500.0);
        let is_roomy = page.h > 660.0;
        let (note_height, gap) = if is_roomy { (128.0, theme::GAP) } else { (92.0, 4.0) };
        let beside = (!ui.is_portrait()).then(|| chrome::cut_board(ui, &mut page));
        let header = page.cut_top(if is_roomy { chrome::HEADER } else { 48.0 });
        let buttons = page.cut_bottom(if is_roomy { 56.0 } else { theme::BUTTON });
        page.cut_bottom(gap);
        let board = beside.unwrap_or_else(|| {
            let height = (ui.area().w * 0.97).min(page.h - note_height - least_spare - 2.0 * gap);
            Rect { x: ui.area().x, w: ui.area().w, ..page.cut_top(height) }
        });
        page.cut_top(gap);
        // A sliver is of no use to anything else, so the note takes it.
        let is_sliver = least_spare == 0.0 && page.h - note_height < 72.0;
        let note = page.cut_top(if is_sliver { page.h } else { note_height });
        page.cut_top(gap);
        Desk { header, board, note, spare: page, buttons }
    }

    /// Cuts a tool button off the left of the buttons.
    pub fn tool(&mut self, ui: &mut Ui, button: Button) -> bool {
        let slot = self.buttons.cut_left(68.0);
        self.buttons.cut_left(theme::GAP);
        ui.button(slot, button)
    }

    /// Cuts a receipt off the bottom of the spare place, or lays it over the note where that is too small.
    pub fn receipt(&mut self, ui: &mut Ui, receipt: &mut Receipt) {
        let wanted = receipt.height() + 2.0 * theme::GAP;
        let rect = if self.spare.h >= wanted + 64.0 {
            (self.spare.cut_bottom(wanted), self.spare.cut_bottom(theme::GAP)).0
        } else if self.spare.h + theme::PAD >= wanted {
            self.spare.cut_bottom(self.spare.h)
        } else {
            let bottom = self.spare.cut_bottom(self.spare.h).bottom().max(self.note.bottom());
            let height = wanted.max(bottom - self.note.y).min(bottom - self.header.bottom());
            Rect { y: bottom - height, h: height, ..self.note }
        };
        ui.panel(rect);
        receipt.show(ui, rect.limited(rect.w - 2.0 * theme::PAD, receipt.height()));
    }
}
