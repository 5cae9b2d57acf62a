//! The games of one file, read a few at a time so that the picture never stops.

use std::collections::HashMap;
use std::task::Poll;

use chess_core::pgn::{GameError, PgnGame, Reader};
use chess_core::rules::Color;

use super::tags::LONGEST_VALUE;
use crate::record::Name;

/// The work of one frame, counted in plies: a few milliseconds.
const PLIES_PER_FRAME: usize = 4_000;
/// What a game's tags, or an error, cost in plies.
const PLIES_PER_GAME: usize = 20;
/// The most games that are listed, and held in memory, at once.
const PAGE: usize = 20_000;

pub struct Listing {
    reader: Reader,
    /// How many games of the file come before this page.
    pub skipped: usize,
    pub games: Vec<Result<PgnGame, GameError>>,
    pub unreadable: usize,
    is_at_end: bool,
    appearances: HashMap<String, usize>,
}

pub fn name(game: &PgnGame, side: Color) -> Name {
    Name::given(&given_name(game, side), side)
}

/// Empty where the file has none.
pub(super) fn given_name(game: &PgnGame, side: Color) -> String {
    let given = game
        .tag(&side.to_string())
        .filter(|name| !matches!(name.trim(), "" | "?") && *name != side.to_string());
    given.unwrap_or_default().chars().take(LONGEST_VALUE).collect()
}

impl Listing {
    pub(super) fn new(reader: Reader) -> Listing {
        Listing {
            reader,
            skipped: 0,
            games: Vec::new(),
            unreadable: 0,
            is_at_end: false,
            appearances: HashMap::new(),
        }
    }

    pub fn is_reading(&self) -> bool {
        !self.is_at_end && self.games.len() < PAGE
    }

    pub fn has_more_pages(&self) -> bool {
        !self.is_at_end && !self.is_reading()
    }

    pub fn progress(&self) -> f32 {
        self.reader.progress()
    }

    /// The side that is probably the player's: the one with their last name, or that the file is full of.
    pub fn likely_side(&self, game: &PgnGame, last_name: &str) -> Option<Color> {
        let [white, black] = Color::ALL.map(|side| {
            let name = given_name(game, side);
            (!name.is_empty() && name.eq_ignore_ascii_case(last_name), self.appearances.get(&name).copied())
        });
        (white != black).then_some(if white > black { Color::White } else { Color::Black })
    }

    pub(super) fn read_on(&mut self) {
        let mut work = 0;
        while work < PLIES_PER_FRAME && self.is_reading() {
            match self.reader.step() {
                Poll::Pending => work += Reader::WORDS_PER_STEP,
                Poll::Ready(None) => self.is_at_end = true,
                Poll::Ready(Some(game)) => {
                    work += PLIES_PER_GAME + game.as_ref().map_or(0, PgnGame::plies);
                    self.unreadable += usize::from(game.is_err());
                    let names = game.iter().flat_map(|game| Color::ALL.map(|side| given_name(game, side)));
                    names
                        .filter(|name| !name.is_empty())
                        .for_each(|name| *self.appearances.entry(name).or_default() += 1);
                    self.games.push(game);
                }
            }
        }
    }

    pub(super) fn turn_page(&mut self) {
        self.skipped += self.games.len();
        (self.games, self.unreadable, self.appearances) = Default::default();
    }
}
