//! The twelve computer opponents.
//!
//! A weak bot does not search well and then choose badly. It overlooks moves, as people do. Its play
//! depends on the game and a seed alone, never on time, so it is the same on every device.
//!
//! ```
//! use chess_core::{bot::Bot, rules::Game};
//!
//! let mut game = Game::default();
//! let reply = Bot::at(3).unwrap().reply(&game, 42).unwrap();
//! game.play(reply.mv).unwrap();
//! ```

mod book;
mod mind;
mod pause;
mod roster;
mod style;

pub use roster::BOTS;
pub use style::Style;

use crate::engine::{Engine, Search};
use crate::rules::{Color, Game, Move, Role, scramble};
use mind::{Mind, Skill};

/// A computer opponent.
#[derive(Debug)]
pub struct Bot {
    /// Saves and messages know it by this, so it never changes.
    pub id: &'static str,
    /// Its rung on the ladder, from 1.
    pub level: u8,
    /// What it likes to do.
    pub style: Style,
    /// An estimate on the Lichess scale.
    pub rating: u16,
    /// The piece in its portrait.
    pub piece: Role,
    /// The id of the skin set that it wears.
    pub set: &'static str,
    /// The openings that it likes as White and as Black: each the start of a name in [`crate::openings`].
    pub openings: [&'static [&'static str]; 2],
    skill: Skill,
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
    /// The bot on a rung, if there is one.
    pub fn at(level: u8) -> Option<&'static Bot> {
        BOTS.iter().find(|bot| bot.level == level)
    }

    /// The bot with this id, if there is one.
    pub fn named(id: &str) -> Option<&'static Bot> {
        BOTS.iter().find(|bot| bot.id == id)
    }

    /// Its move for the side to move, or `None` if there is no legal one. Keep one seed for a whole game.
    pub fn reply(&self, game: &Game, seed: u64) -> Option<Reply> {
        self.reply_excluding(game, seed, &[])
    }

    /// The same, but never one of the `excluded` moves.
    pub fn reply_excluding(&self, game: &Game, seed: u64, excluded: &[Move]) -> Option<Reply> {
        let luck = scramble(scramble(seed) ^ game.position().key());
        if let Some(mv) = book::choose(self, game.position(), luck).filter(|mv| !excluded.contains(mv)) {
            return Some(Reply { mv, pause_ms: pause::at_a_glance(luck) });
        }
        let mind = Mind::new(self, game, luck);
        let search = mind.apply(Search::game(game).excluding(excluded));
        let mv = Engine::with_hash(mind.hash_kilobytes()).run(search).best()?;
        Some(Reply { mv, pause_ms: pause::before(game, mv, luck) })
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
