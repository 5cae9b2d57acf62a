//! The fade between two screens.

use crate::scene::Item;
use crate::ui::{Moment, Ui, ease_in_out};

const SECONDS: f32 = 0.26;
/// The share of that time in which the old screen leaves.
const OUT: f32 = 0.35;

/// The board is drawn straight to the window and cannot be blended, so both screens fade through the backdrop.
pub(super) struct Fade {
    old: Vec<Item>,
    start: Moment,
}

impl Fade {
    pub fn begin(ui: &Ui, old: Vec<Item>) -> Fade {
        Fade { old, start: ui.now() }
    }

    pub fn has_just_begun(&self, ui: &Ui) -> bool {
        self.start == ui.now()
    }

    /// Draws over the new screen. Returns false once it is over.
    pub fn draw(&self, ui: &mut Ui) -> bool {
        let progress = ui.progress(self.start, SECONDS);
        if progress < OUT {
            ui.replace_picture(&self.old);
            ui.backdrop(ease_in_out(progress / OUT));
        } else if progress < 1.0 {
            ui.backdrop(ease_in_out((1.0 - progress) / (1.0 - OUT)));
        }
        progress < 1.0
    }
}
