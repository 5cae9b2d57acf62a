//! Where a stopped search was in each position of its line, so that the next call skips the moves that were done.
//!
//! The hash table alone does not do this: the order of moves drifts, and with it the depths asked for.

use super::Window;
use super::node::Node;
use crate::engine::Score;
use crate::engine::picker::Picker;
use crate::rules::{Move, Position};

/// The state of the loop over one position's moves.
#[derive(Clone, Copy)]
pub struct Sweep {
    pub alpha: Score,
    pub best_score: Score,
    /// The move that beat alpha.
    pub best: Option<Move>,
    pub tried: i32,
    pub has_quiet_moves: bool,
    /// The move that was being searched, its merit then, and its extension if that was settled.
    pub unfinished: Option<(Move, i32, Option<i32>)>,
}

impl Sweep {
    pub(super) fn new(window: Window) -> Sweep {
        let (alpha, best_score) = (window.alpha, -Score::INFINITE);
        Sweep { alpha, best_score, best: None, tried: 0, has_quiet_moves: true, unfinished: None }
    }
}

pub struct Bookmark {
    pub sweep: Sweep,
    pub picker: Picker,
    pub line: Vec<Move>,
}

/// A visit to a position. A bookmark serves only the same visit again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Visit {
    /// Two for each ply, since a search that singles a move out shares its ply with the one that asked.
    slot: usize,
    key: u64,
    depth: i32,
    window: Window,
}

impl Visit {
    #[inline]
    pub fn new(position: &Position, node: Node, singles_out: bool) -> Visit {
        let slot = 2 * node.ply + usize::from(singles_out);
        Visit { slot, key: position.key(), depth: node.depth, window: node.window }
    }
}

#[derive(Default)]
pub struct Bookmarks(Vec<Option<(Visit, Box<Bookmark>)>>);

impl Bookmarks {
    #[cold]
    pub fn put(&mut self, visit: Visit, bookmark: Bookmark) {
        self.0.resize_with(self.0.len().max(visit.slot + 1), || None);
        self.0[visit.slot] = Some((visit, Box::new(bookmark)));
    }

    #[inline]
    pub fn take(&mut self, visit: Visit) -> Option<Box<Bookmark>> {
        self.0.get_mut(visit.slot)?.take_if(|(marked, _)| *marked == visit).map(|(_, bookmark)| bookmark)
    }
}
