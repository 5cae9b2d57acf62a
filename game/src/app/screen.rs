//! What every screen is to the app.

use super::Context;
use crate::board::Board;
use crate::ui::Ui;

pub trait Screen {
    /// Its name in the probe.
    fn name(&self) -> &'static str;

    /// Describes the screen and acts on what its widgets report. This runs once for each input and once more for
    /// the picture, so it must measure time with the UI's clock and never count its own calls.
    fn show(&mut self, ui: &mut Ui, cx: &mut Context);

    /// Called each time that it comes into view. What it had looked up may have changed under another screen.
    fn appear(&mut self) {}

    /// Whether it holds something in progress, so that only one of its name may be open.
    fn is_activity(&self) -> bool {
        self.board().is_some()
    }

    /// The board whose squares and moves the probe lists.
    fn board(&self) -> Option<&Board> {
        None
    }

    /// More fields for the probe, such as `fen`.
    fn facts(&self) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// Takes a paste or a file, or hands it back to be opened the usual way.
    fn receive(&mut self, _ui: &mut Ui, _cx: &mut Context, delivery: Delivery) -> Option<Delivery> {
        Some(delivery)
    }
}

/// Text or a file that the player brought.
pub struct Delivery {
    /// The file's name; `None` for a paste.
    pub name: Option<String>,
    pub bytes: Vec<u8>,
}

/// A change of screen, made when the current pass is over.
pub(super) enum Turn {
    Open(Box<dyn Screen>),

    /// Everything above the home screen gives way to this, if anything.
    FromHome(Option<Box<dyn Screen>>),
    Back,
}
