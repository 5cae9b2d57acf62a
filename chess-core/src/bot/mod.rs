//! The computer opponents: twenty characters, and one with no style at any rating.
//!
//! A bot draws its move from [the human model](crate::human), so it errs as people of its rating do. Its play depends on
//! the game and a seed alone, never on time, so it is the same on every device.
//!
//! ```
//! use chess_core::{bot::Bot, rules::Game};
//!
//! let mut game = Game::default();
//! let reply = Bot::dial(900).reply(&game, 42).unwrap();
//! game.play(reply.mv).unwrap();
//! ```

mod book;
mod choice;
mod habit;
mod roster;
mod strength;
pub mod talk;

use std::ops::RangeInclusive;

pub use habit::Habit;
pub use roster::BOTS;

use crate::dice::Dice;
use crate::engine::{Engine, Search};
use crate::human::Choices;
use crate::rules::{Color, Game, Move, Role};

/// The ratings that a bot can have. Those outside [`crate::human::RATINGS`] are extrapolated.
pub const RATINGS: RangeInclusive<u16> = 250..=2700;

const ECHO: &str = "echo";
const DIAL: &str = "dial";

/// A computer opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bot {
    /// Saves and messages know it by this, so it never changes.
    pub id: &'static str,
    /// The number, from 1 to 12, by which UCI and the first saves know some characters.
    pub level: Option<u8>,
    /// An estimate on the scale of Lichess's rapid games.
    pub rating: u16,
    /// A character's style, and then its weakness.
    pub habits: Option<[Habit; 2]>,
    /// The piece in its portrait.
    pub piece: Role,
    /// The id of the skin set that it wears.
    pub set: &'static str,
    /// The openings that it likes as White and as Black: each the start of a name in [`crate::openings`].
    pub openings: [&'static [&'static str]; 2],
}

/// A bot's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reply {
    /// The move.
    pub mv: Move,
    /// How long it should seem to think, which is all that its clock is charged.
    pub pause_ms: u32,
}

impl Bot {
    /// The character with this level, if there is one.
    pub fn at(level: u8) -> Option<Bot> {
        BOTS.into_iter().find(|bot| bot.level == Some(level))
    }

    /// The opponent whose rating the player sets.
    pub fn dial(rating: u16) -> Bot {
        let rating = rating.clamp(*RATINGS.start(), *RATINGS.end());
        Bot {
            id: DIAL,
            level: None,
            rating,
            habits: None,
            piece: Role::Pawn,
            set: "clockwork",
            openings: [&[]; 2],
        }
    }

    /// The opponent who plays at the player's own rating.
    pub fn echo(rating: u16) -> Bot {
        Bot { id: ECHO, set: "glacier", ..Bot::dial(rating) }
    }

    /// Whether it is one of [`BOTS`], with a rating of its own and crowns to give.
    pub fn is_character(&self) -> bool {
        self.habits.is_some()
    }

    /// Whether it was made by [`Bot::echo`].
    pub fn is_echo(&self) -> bool {
        self.id == ECHO
    }

    /// All that a save needs to know it by: a character's id, or else an id and a rating, such as `dial@900`.
    pub fn key(&self) -> String {
        if self.is_character() { self.id.to_owned() } else { format!("{}@{}", self.id, self.rating) }
    }

    /// The bot with this [key](Bot::key), if there is one.
    pub fn named(key: &str) -> Option<Bot> {
        match key.split_once('@') {
            Some((ECHO, rating)) => rating.parse().ok().map(Bot::echo),
            Some((DIAL, rating)) => rating.parse().ok().map(Bot::dial),
            _ => BOTS.into_iter().find(|bot| bot.id == key),
        }
    }

    /// Its move for the side to move, or `None` if there is no legal one. Keep one seed for a whole game.
    pub fn reply(&self, game: &Game, seed: u64) -> Option<Reply> {
        self.reply_excluding(game, seed, &[])
    }

    /// The same, but never one of the `excluded` moves.
    pub fn reply_excluding(&self, game: &Game, seed: u64, excluded: &[Move]) -> Option<Reply> {
        let dice = &mut Dice::new(seed, game.position().key() ^ game.moves().len() as u64);
        if let Some(mv) = book::choose(self, game.position(), dice).filter(|mv| !excluded.contains(mv)) {
            return Some(Reply { mv, pause_ms: pause(0, dice) });
        }
        let choices = self.choices(game, excluded);
        let (top, all) = (choices.weights().max()?, choices.weights().sum::<u64>());
        // A long game is played briskly.
        let doubt = (100 - 100 * top / all) as u32 / if game.moves().len() > 120 { 3 } else { 1 };
        Some(Reply { mv: choice::choose(self, game, choices, dice)?, pause_ms: pause(doubt, dice) })
    }

    /// The move that most people of its rating would play, leaving out those `excluded`.
    pub fn likeliest(&self, game: &Game, excluded: &[Move]) -> Option<Move> {
        self.choices(game, excluded).likeliest()
    }

    fn choices(&self, game: &Game, excluded: &[Move]) -> Choices {
        let mut choices = Choices::of(game, game.moves().len(), self.rating);
        choices.0.retain(|choice| !excluded.contains(&choice.mv));
        choices
    }

    /// Whether, playing `side`, it takes a draw: when clearly worse after move 15, or no better after
    /// move 30.
    pub fn accepts_draw(&self, game: &Game, side: Color) -> bool {
        const NODES: u64 = 5_000;
        let score = Engine::with_hash(128).run(Search::game(game).nodes(NODES)).score;
        let own = if game.position().turn() == side { score } else { -score };
        match game.position().move_number() {
            _ if !game.position().has_mating_material(side) => true,
            0..=15 => false,
            16..=30 => own.centipawns() <= -200,
            _ => own.centipawns() <= 50,
        }
    }
}

/// `doubt` is the percentage of people who would not play the top move. Every pause is under two seconds.
fn pause(doubt: u32, dice: &mut Dice) -> u32 {
    350 + 8 * doubt + dice.below(300 + 5 * doubt)
}
