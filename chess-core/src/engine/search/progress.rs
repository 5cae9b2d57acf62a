//! How far the search of a root has got: all that is needed, beside the hash table, to go on later.

use super::Window;
use super::bookmark::Bookmarks;
use crate::engine::{Line, Score, Search};
use crate::rules::{Move, Position};

/// All that must be the same for one search to go on from another.
#[derive(Default, PartialEq, Eq)]
pub struct Question {
    /// The keys of the positions that could be repeated, up to the root's parent.
    pub keys: Vec<u64>,
    root: (u64, u32),
    excluded: Vec<Move>,
    lines: usize,
}

impl Question {
    pub fn of(search: &Search<'_>) -> Question {
        let clock = search.root.halfmove_clock();
        let reversible = search.earlier.len().saturating_sub(clock as usize);
        Question {
            keys: search.earlier[reversible..].iter().map(Position::key).collect(),
            root: (search.root.key(), clock),
            excluded: search.excluded.to_vec(),
            lines: search.lines,
        }
    }
}

#[derive(Default)]
pub struct Progress {
    pub question: Question,
    /// The last depth searched in full, and its lines.
    pub(super) depth: u8,
    pub(super) settled: Vec<Line>,
    /// The lines of the next depth. Those before `rank` are done, and those after it are still the old ones.
    pub(super) lines: Vec<Line>,
    pub(super) rank: usize,
    /// The window that line `rank` is being searched in, and by how much it next widens.
    pub(super) aspiration: Option<(Window, i32)>,
    pub(super) bookmarks: Bookmarks,
    /// For how many depths the best move has stayed the same.
    pub(super) stable_depths: usize,
    /// Spent by earlier calls.
    pub(super) nodes: u64,
}

impl Progress {
    pub fn new(question: Question) -> Progress {
        Progress { question, ..Progress::default() }
    }

    /// The line being searched.
    pub(super) fn current(&self) -> &Line {
        &self.lines[self.rank]
    }

    /// Whether a move begins a better line than the one being searched.
    pub(super) fn is_taken(&self, mv: Move) -> bool {
        self.lines[..self.rank].iter().any(|line| line.moves[0] == mv)
    }

    /// Puts a line in the place being searched, and moves the old ones down.
    pub(super) fn promote(&mut self, score: Score, moves: &[Move]) {
        let last = self.lines.len() - 1;
        let old = self.lines.iter().position(|line| line.moves[0] == moves[0]).unwrap_or(last);
        self.lines[self.rank..=old].rotate_right(1);
        let line = &mut self.lines[self.rank];
        line.score = score;
        // A score above the window comes with its line cut short, and the old line is then the better guide.
        let is_cut_short = self.aspiration.is_some_and(|(window, _)| score >= window.beta);
        if !is_cut_short || !line.moves.starts_with(moves) {
            line.moves = moves.to_vec();
        }
    }

    /// Moves on from the line being searched, and says whether that ends a depth.
    pub(super) fn advance(&mut self) -> bool {
        (self.aspiration, self.bookmarks) = (None, Bookmarks::default());
        self.rank = (self.rank + 1) % self.lines.len();
        if self.rank == 0 {
            self.lines.sort_by_key(|line| -line.score);
            let is_stable = self.settled.first().is_some_and(|old| old.moves[0] == self.lines[0].moves[0]);
            self.stable_depths = if is_stable { self.stable_depths + 1 } else { 0 };
            self.settled.clone_from(&self.lines);
            self.depth += 1;
        }
        self.rank == 0
    }

    /// A lone line is improved by an unfinished depth. Several can be compared only at one depth.
    pub(super) fn best_known(&self) -> Vec<Line> {
        let is_usable = self.lines.len() == 1 || self.depth == 0;
        let mut lines = if is_usable { &self.lines } else { &self.settled }.clone();
        lines.sort_by_key(|line| -line.score);
        lines
    }
}
