//! The Journey's chapters and lessons, from the files in `journey/`. docs/content.md says how to write them.

mod item;
mod repertoire;

use chess_core::bot::Bot;
use chess_core::puzzle::Theme;
use chess_core::rules::Role;

use crate::messages::{self, Message};
pub use item::Item;
pub use repertoire::{Departure, Repertoire, repertoires};

/// In the order that they are travelled.
pub static CHAPTERS: &[Chapter] = include!(concat!(env!("OUT_DIR"), "/chapters.rs"));

/// One skill: its lessons, a short game, a test and a match.
#[derive(Debug, PartialEq, Eq)]
pub struct Chapter {
    /// Its place, from zero.
    pub index: usize,
    /// Names it in the save.
    pub id: &'static str,
    host: &'static str,
    /// The piece that stands for it.
    pub piece: Role,
    puzzles: &'static str,
    /// The short game that is built on its idea.
    pub game: ShortGame,
    /// Its name.
    pub title: Message,
    /// What it teaches, in a few words.
    pub about: Message,
    /// What its short game has to do with that.
    pub game_tip: Message,
    /// Never empty.
    pub lessons: &'static [Lesson],
}

/// One level or board, in its own mode's text form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShortGame {
    /// A course of Knight Ride.
    Ride(&'static str),
    /// An offer of Rogue Pawn.
    Rogue(&'static str),
}

/// One idea, in a few exercises.
#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Names it in the save.
    pub id: &'static str,
    chapter: usize,
    /// The piece that stands for it.
    pub piece: Role,
    /// One of its exercises is a play-out.
    pub plays_out: bool,
    /// Its name.
    pub title: Message,
}

/// Every lesson, in order.
pub fn lessons() -> impl Iterator<Item = &'static Lesson> {
    CHAPTERS.iter().flat_map(|chapter| chapter.lessons)
}

/// The lesson with this id.
pub fn lesson(id: &str) -> Option<&'static Lesson> {
    lessons().find(|lesson| lesson.id == id)
}

impl Chapter {
    /// The character whose place it is, and who is its last opponent.
    pub fn host(&self) -> Bot {
        Bot::named(self.host).expect("a test finds every host")
    }

    /// The themes of the puzzles that train its skill. The first chapter has none.
    pub fn themes(&self) -> impl Iterator<Item = Theme> {
        self.puzzles.split(' ').filter_map(|key| Theme::all().find(|theme| theme.key() == key))
    }

    /// The exercises of its test.
    pub fn test(&self) -> Vec<Item> {
        item::listed(self.id, "/test")
    }

    /// The two positions that ask whether a new player can skip it, if any can.
    pub fn placement(&self) -> Vec<Item> {
        item::listed(self.id, "/placement")
    }
}

impl Lesson {
    /// The chapter that it is in.
    pub fn chapter(&self) -> &'static Chapter {
        &CHAPTERS[self.chapter]
    }

    /// From guided to bare. The first one's words are the lesson's idea.
    pub fn items(&self) -> Vec<Item> {
        item::listed(self.id, "")
    }

    /// More starts for its play-outs, which only the endings trainer sets.
    pub fn starts(&self) -> Vec<Item> {
        item::listed(self.id, "/starts")
    }

    /// Its idea in one line, which is the first hint.
    pub fn tip(&self) -> String {
        messages::named(&format!("lesson-{}-tip", self.id)).unwrap_or_default()
    }
}
