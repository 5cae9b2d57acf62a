//! When an opponent speaks, and which line it picks.

use chess_core::bot::Bot;
use chess_core::bot::talk::{self, Occasion};
use chess_core::rules::Game;
use nanoserde::{DeJson, SerJson};

/// At most one line in four moves.
const QUIET_PLIES: usize = 8;
/// A habit or a check is worth a word only after a longer silence, so that it does not crowd out a real event.
const MINOR_PLIES: usize = 12;
const CHAT_PLIES: usize = 18;

/// One of an opponent's lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Remark {
    pub occasion: Occasion,
    /// From 1.
    pub number: u8,
    /// How many moves had been made.
    pub ply: usize,
}

/// What has been said in a match.
#[derive(Clone, Default, SerJson, DeJson)]
#[nserde(default)]
pub struct Talk {
    /// The name of each line's occasion.
    said: Vec<String>,
    last_ply: usize,
}

impl Talk {
    pub fn is_empty(&self) -> bool {
        self.said.is_empty()
    }

    /// The next of the lines for an occasion, unless all have been said. The seed decides which comes first.
    pub fn say(&mut self, occasion: Occasion, ply: usize, seed: u64) -> Option<Remark> {
        let (name, lines) = occasion.lines();
        let used = self.said.iter().filter(|said| *said == name).count() as u64;
        (used < lines.into()).then(|| {
            self.said.push(name.to_owned());
            self.last_ply = ply;
            Remark { occasion, number: 1 + ((seed % 6 + used) % u64::from(lines)) as u8, ply }
        })
    }

    /// Like [`Talk::say`], if it has been quiet for long enough.
    pub fn mention(&mut self, occasion: Occasion, ply: usize, seed: u64) -> Option<Remark> {
        let pause = match occasion {
            Occasion::Chat => CHAT_PLIES,
            Occasion::Style | Occasion::Checked => MINOR_PLIES,
            _ => QUIET_PLIES,
        };
        (ply >= self.last_ply + pause).then(|| self.say(occasion, ply, seed)).flatten()
    }

    pub fn after_own_move(&mut self, bot: Bot, game: &Game, seed: u64) -> Option<Remark> {
        let mut occasions = talk::occasions(&bot, game);
        // Small talk would jar in the middle of a fight.
        let is_calm =
            !game.position().in_check() && game.moves().iter().rev().take(2).all(|mv| !mv.is_capture());
        occasions.extend(is_calm.then_some(Occasion::Chat));
        occasions.into_iter().find_map(|occasion| self.mention(occasion, game.moves().len(), seed))
    }
}
