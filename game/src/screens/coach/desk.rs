//! Where the parts of a screen with a board and a note go.

use super::note::Note;
use super::reward::Reward;
use crate::scene::Rect;
use crate::screens::chrome;
use crate::ui::{Button, Ui, theme};

/// Less room than this is of no use to a panel.
const SLIVER: f32 = 64.0;

pub struct Desk {
    pub header: Rect,
    pub board: Rect,
    /// Between the board or header and the buttons: the note, and whatever fits under it.
    pub spare: Rect,
    pub buttons: Rect,
    /// The height that the board leaves for a note.
    pub note_height: f32,
    pub gap: f32,
}

impl Desk {
    /// The board shrinks if that is the only way to leave `least_spare` points of height under a note.
    pub fn of(ui: &Ui, least_spare: f32) -> Desk {
        let mut page = chrome::page(ui, 1500.0);
        let is_roomy = page.h > 660.0;
        let (note_height, gap) = if is_roomy { (136.0, theme::GAP) } else { (96.0, 4.0) };
        let beside = (!ui.is_portrait()).then(|| chrome::cut_board(ui, &mut page));
        let header = page.cut_top(if is_roomy { chrome::HEADER } else { 48.0 });
        let buttons = page.cut_bottom(if is_roomy { 56.0 } else { theme::BUTTON });
        page.cut_bottom(gap);
        let board = beside.unwrap_or_else(|| {
            let height = (ui.area().w * 0.97).min(page.h - note_height - least_spare - 2.0 * gap);
            Rect { x: ui.area().x, w: ui.area().w, ..page.cut_top(height) }
        });
        page.cut_top(gap);
        Desk { header, board, spare: page, buttons, note_height, gap }
    }

    /// Cuts a panel off the top of the spare place.
    pub fn cut(&mut self, height: f32) -> Rect {
        (self.spare.cut_top(height), self.spare.cut_top(self.gap)).0
    }

    /// Cuts a place that fits the note, and shows the reward under it if there is one.
    pub fn cut_note(&mut self, ui: &mut Ui, note: &Note, reward: Option<&mut Reward>) -> Rect {
        let room = self.spare.h - reward.as_ref().map_or(0.0, |reward| reward.height() + self.gap);
        let wanted = note.height(self.spare.w);
        let place = self.cut(if room - wanted < SLIVER { room.max(40.0) } else { wanted });
        if let Some(reward) = reward {
            reward.show(ui, self.cut(reward.height()));
        }
        place
    }

    /// Cuts a tool button off the left of the buttons.
    pub fn tool(&mut self, ui: &mut Ui, button: Button) -> bool {
        let slot = self.buttons.cut_left(68.0);
        self.buttons.cut_left(theme::GAP);
        ui.button(slot, button)
    }
}
