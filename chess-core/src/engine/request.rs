//! What to search, and for how long.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::search::MAX_DEPTH;
use super::{Analysis, TimeBudget};
use crate::rules::{Game, Move, Position};

/// A position to search and the limits on doing so. It ends at the first limit that it reaches.
#[must_use]
pub struct Search<'a> {
    pub(super) root: &'a Position,
    pub(super) earlier: &'a [Position],
    pub(super) last_move: Option<Move>,
    pub(super) excluded: &'a [Move],
    pub(super) lines: usize,
    pub(super) nodes: u64,
    pub(super) depth: u8,
    pub(super) mate: u8,
    pub(super) time: Option<(TimeBudget, &'a dyn Fn() -> Duration)>,
    pub(super) stop: Option<&'a AtomicBool>,
    pub(super) report: Option<&'a dyn Fn(&Analysis)>,
}

impl<'a> Search<'a> {
    /// Searches a position with no past.
    pub fn position(position: &'a Position) -> Search<'a> {
        Search {
            root: position,
            earlier: &[],
            last_move: None,
            excluded: &[],
            lines: 1,
            nodes: u64::MAX,
            depth: MAX_DEPTH,
            mate: 0,
            time: None,
            stop: None,
            report: None,
        }
    }

    /// Searches a game's current position, knowing what would be a repetition.
    pub fn game(game: &'a Game) -> Search<'a> {
        Search::game_after(game, game.moves().len())
    }

    /// Searches a game as it stood after `ply` moves.
    pub fn game_after(game: &'a Game, ply: usize) -> Search<'a> {
        let ply = ply.min(game.moves().len());
        let (earlier, last_move) = (&game.positions()[..ply], game.moves()[..ply].last().copied());
        Search { earlier, last_move, ..Search::position(game.position_after(ply)) }
    }

    /// Stops after this many positions, once the first depth is done.
    pub fn nodes(self, nodes: u64) -> Search<'a> {
        Search { nodes, ..self }
    }

    /// Stops after this depth, in plies.
    pub fn depth(self, depth: u8) -> Search<'a> {
        Search { depth: depth.clamp(1, MAX_DEPTH), ..self }
    }

    /// Stops as soon as the side to move has a mate in this many moves or fewer.
    pub fn mate(self, moves: u8) -> Search<'a> {
        Search { mate: moves, ..self }
    }

    /// Stops in time. `elapsed` tells how long ago the search was asked for.
    pub fn time(self, budget: TimeBudget, elapsed: &'a dyn Fn() -> Duration) -> Search<'a> {
        Search { time: Some((budget, elapsed)), ..self }
    }

    /// Stops soon after the flag is set.
    pub fn stop_flag(self, flag: &'a AtomicBool) -> Search<'a> {
        Search { stop: Some(flag), ..self }
    }

    /// Leaves out these first moves. Leaving out the best gives the second best.
    pub fn excluding(self, moves: &'a [Move]) -> Search<'a> {
        Search { excluded: moves, ..self }
    }

    /// Finds this many best lines, each with a different first move, or as many as there are moves.
    pub fn lines(self, lines: usize) -> Search<'a> {
        Search { lines: lines.max(1), ..self }
    }

    /// Calls `report` after each depth.
    pub fn reporting(self, report: &'a dyn Fn(&Analysis)) -> Search<'a> {
        Search { report: Some(report), ..self }
    }
}
