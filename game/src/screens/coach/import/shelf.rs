//! The games of one file, read a few at a time so that the picture never stops.

use std::collections::HashMap;
use std::task::Poll;

use chess_core::pgn::{GameError, PgnGame, Reader};
use chess_core::rules::Color;

use super::tags::LONGEST_VALUE;
use super::tops::Tops;

/// The work of one pass, counted in plies: a few milliseconds.
const PLIES_PER_PASS: usize = 4_000;
/// What a game's tags, or an error, cost in plies.
const PLIES_PER_GAME: usize = 20;

/// The most games that are listed, and held in memory, at once.
pub const PAGE: usize = 20_000;

pub struct Shelf {
    pub name: String,
    reader: Reader,
    /// How many games of the file come before this page.
    pub skipped: usize,
    pub games: Vec<Result<PgnGame, GameError>>,
    pub unreadable: usize,
    pub tops: Tops,
    is_at_end: bool,
    appearances: HashMap<String, usize>,
}

/// A player's name, or the side's where the file has none.
pub fn name(game: &PgnGame, side: Color) -> String {
    let given = game.tag(&side.to_string()).filter(|name| !matches!(name.trim(), "" | "?"));
    given.map_or(side.to_string(), |name| name.chars().take(LONGEST_VALUE).collect())
}

impl Shelf {
    pub fn new(name: String, reader: Reader) -> Shelf {
        Shelf {
            name,
            reader,
            skipped: 0,
            games: Vec::new(),
            unreadable: 0,
            tops: Tops::default(),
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

    pub fn read_on(&mut self) {
        let mut work = 0;
        while work < PLIES_PER_PASS && self.is_reading() {
            let Poll::Ready(game) = self.reader.step() else {
                work += Reader::WORDS_PER_STEP;
                continue;
            };
            let Some(game) = game else {
                self.is_at_end = true;
                break;
            };
            work += PLIES_PER_GAME + game.as_ref().map_or(0, PgnGame::plies);
            self.unreadable += usize::from(game.is_err());
            for name in game.iter().flat_map(|game| Color::ALL.map(|side| name(game, side))) {
                *self.appearances.entry(name).or_default() += 1;
            }
            self.games.push(game);
        }
    }

    pub fn turn_page(&mut self) {
        self.skipped += self.games.len();
        (self.games, self.unreadable, self.tops, self.appearances) = Default::default();
    }

    /// The side that is probably the player's: the one with their last name, or that the file is full of.
    pub fn likely_side(&self, game: &PgnGame, last_name: &str) -> Option<Color> {
        let [white, black] = Color::ALL.map(|side| {
            let name = name(game, side);
            (name.eq_ignore_ascii_case(last_name), self.appearances.get(&name).copied())
        });
        (white != black).then_some(if white > black { Color::White } else { Color::Black })
    }
}
