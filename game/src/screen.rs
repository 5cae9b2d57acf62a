//! What every screen is to the app.

use model::{Event, Refusal, World};

use crate::board::Board;
use crate::context::Context;
use crate::ui::Ui;

pub trait Screen {
    /// Its name in the probe.
    fn name(&self) -> &'static str;

    /// Describes the screen and acts on what its widgets report. This runs once for each input and once more for
    /// the picture, so it must measure time with the UI's clock and never count its own calls.
    fn show(&mut self, ui: &mut Ui, cx: &Context);

    /// Gives words, motion and sound to something that has happened while it is in view.
    fn hear(&mut self, _ui: &mut Ui, _cx: &Context, _event: &Event) {}

    /// Says why one of its commands was not carried out.
    fn refused(&mut self, _ui: &mut Ui, _refusal: &Refusal) {}

    /// Called each time that it comes into view. What it had looked up may have changed under another screen.
    fn appear(&mut self) {}

    /// The board whose squares and moves the probe lists.
    fn board(&self) -> Option<&Board> {
        None
    }

    /// More fields for the probe, such as `fen`.
    fn facts(&self, _world: &World) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// Whether any file is taken for a save here, unless it plainly holds games.
    fn asks_for_save(&self) -> bool {
        false
    }
}
