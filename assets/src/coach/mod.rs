//! What the coach says, in whole sentences, and what it draws to go with each.
//!
//! `chess_core::review` decides what is true. Nothing here looks at a board, so nothing here can claim more.
//!
//! ```
//! use assets::coach::{self, Voice};
//! use chess_core::{engine::Engine, notation::san, review, rules::Game};
//!
//! let (mut game, mut engine) = (Game::default(), Engine::default());
//! for text in ["f3", "e5", "g4"] {
//!     game.play(san::read(game.position(), text).unwrap()).unwrap();
//! }
//! let [before, after] = [2, 3].map(|ply| review::assess(&mut engine, &game, ply));
//! let note = coach::comment(&review::judge(&game, 2, &before, &after), Voice::Neutral);
//! assert_eq!((note.title.id, note.body[0].id), ("coach-title-blunder", "coach-trap-fools-mate"));
//! ```

/// A [`Sentence`] with no marks, from what [`crate::tr`] takes.
macro_rules! say {
    ($id:literal $($arguments:tt)*) => {
        $crate::coach::Sentence { id: $id, text: $crate::tr!($id $($arguments)*), marks: Vec::new() }
    };
}

mod blows;
mod editor;
mod faults;
mod hints;
mod note;
mod purposes;
mod sentence;
mod summary;
mod tasks;
#[cfg(test)]
mod tests;
mod voice;

pub use editor::impossible;
pub use hints::{hint, threat};
pub use note::{Note, comment, standing};
pub use sentence::{Ink, Mark, Sentence, move_name};
pub use summary::{crowd, moment_repeats, moment_title, takeaway, topic_name};
pub use tasks::{answer, attempt, punishment, refutation, task};
pub use voice::Voice;
