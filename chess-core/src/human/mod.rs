//! The human model: the chance that a player of a given rating picks each legal move.
//!
//! A small network scores each move from what a person would notice about it. It uses only integers, so it gives
//! the same answer everywhere.
//!
//! ```
//! use chess_core::{human::Choices, rules::Game};
//!
//! let choices = Choices::of(&Game::default(), 0, 1000);
//! assert_eq!(choices.likeliest().unwrap().to_string(), "e2e4");
//! ```

mod inputs;
mod move_inputs;
pub mod network;
mod scene;

use std::ops::RangeInclusive;

use crate::engine::{Engine, Glance, Search};
use crate::rules::{Game, Move};
pub use inputs::Inputs;
pub(crate) use scene::exposed;

/// The ratings that the model saw enough games of. It takes any other as the nearest of these.
pub const RATINGS: RangeInclusive<u16> = 800..=2200;
/// A move whose liking is greater by this much is twice as likely.
pub const DOUBLING: i32 = 256;

/// A legal move, and how people feel about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The move.
    pub mv: Move,
    /// A logarithm of its chance: see [`DOUBLING`]. Only differences mean anything.
    pub liking: i32,
    /// The engine's first look at it.
    pub glance: Glance,
}

/// Every legal move of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choices(pub Vec<Choice>);

impl Choices {
    /// What a player of this rating would make of a game after `ply` moves.
    pub fn of(game: &Game, ply: usize, rating: u16) -> Choices {
        let glances = glances(&mut glancing_engine(), game, ply);
        let inputs = Inputs::new(game, ply, &glances);
        let likings = network::likings(&inputs, rating);
        let moves = game.position_after(ply).legal_moves().into_iter().zip(likings).zip(glances);
        Choices(moves.map(|((mv, liking), glance)| Choice { mv, liking, glance }).collect())
    }

    /// The move that most people would play.
    pub fn likeliest(&self) -> Option<Move> {
        self.0.iter().max_by_key(|choice| choice.liking).map(|choice| choice.mv)
    }

    /// The share of people who would play this move, from 0 to 1.
    pub fn chance(&self, mv: Move) -> f32 {
        let own = self.weights().zip(&self.0).find(|(_, choice)| choice.mv == mv);
        own.map_or(0.0, |(weight, _)| weight as f32 / self.weights().sum::<u64>() as f32)
    }

    /// A whole number for each move, in proportion to its chance. None is zero.
    pub(crate) fn weights(&self) -> impl Iterator<Item = u64> {
        let most = self.0.iter().map(|choice| choice.liking).max().unwrap_or(0);
        self.0.iter().map(move |choice| halved(most - choice.liking))
    }
}

/// An engine fit for [`glances`]. The size of its table is part of what the model was trained on.
pub fn glancing_engine() -> Engine {
    Engine::with_hash(32)
}

/// The engine's part of the model's inputs, which is most of their cost.
pub fn glances(engine: &mut Engine, game: &Game, ply: usize) -> Vec<Glance> {
    engine.glance(Search::game_after(game, ply))
}

/// 2³² halved `gap / DOUBLING` times. A parabola joins the whole steps, to within 0.4%.
pub(crate) fn halved(gap: i32) -> u64 {
    let (whole, part) = (gap / DOUBLING, (gap % DOUBLING) as u64);
    let fraction = 65_536 - part * 172 + part * part * 44 / 256;
    ((fraction << 16) >> whole.min(40)).max(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halving_by_integers_follows_the_true_curve() {
        for gap in 0..16 * DOUBLING {
            let exact = (32.0 - f64::from(gap) / f64::from(DOUBLING)).exp2();
            assert!((halved(gap) as f64 / exact - 1.0).abs() < 0.004, "{gap}");
        }
    }
}
