//! Hands out a position's moves, likeliest first, doing as little sorting as it can.

use super::exchange::{gains_at_least, immediate_gain};
use super::history::{Context, History};
use super::table::MoveTag;
use crate::rules::{Checks, Move, MoveList, Position, Role};

/// Ranks fall into bands this far apart: losing captures, quiet moves, the killer, other captures.
const BAND: i32 = 1 << 20;
const NOISY: i32 = 3 * BAND;
const UNRANKED: i32 = BAND / 2;
/// Lifts a check among the quiet moves.
const CHECK_MERIT: i32 = 4_000;

/// Captures and promotions to a queen.
#[inline]
pub fn is_noisy(mv: Move) -> bool {
    mv.is_capture() || mv.promotion() == Some(Role::Queen)
}

/// What is known about a position's moves before they are searched.
#[derive(Clone, Copy, Default)]
pub struct Hints {
    /// The best move of an earlier search.
    pub remembered: MoveTag,
    /// A quiet move that refuted a sibling position.
    pub killer: MoveTag,
    pub context: Context,
}

#[derive(Clone)]
pub struct Picker {
    moves: MoveList,
    ranks: [i32; 256],
    hints: Hints,
    /// Moves before `next` have been handed out; those from `end` on never will be.
    next: usize,
    end: usize,
    is_ranked: bool,
}

impl Default for Picker {
    fn default() -> Picker {
        Picker {
            moves: MoveList::new(),
            ranks: [0; 256],
            hints: Hints::default(),
            next: 0,
            end: 0,
            is_ranked: false,
        }
    }
}

impl Picker {
    pub fn load_all(&mut self, position: &Position, hints: Hints) {
        position.list_moves(&mut self.moves);
        self.restart(hints);
    }

    /// Loads the noisy moves and the checks.
    pub fn load_forcing(&mut self, position: &Position, hints: Hints) {
        position.list_forcing_moves(&mut self.moves);
        self.restart(hints);
    }

    pub fn load_noisy(&mut self, position: &Position, hints: Hints) {
        position.list_noisy_moves(&mut self.moves);
        self.restart(hints);
    }

    fn restart(&mut self, hints: Hints) {
        (self.hints, self.next, self.end, self.is_ranked) = (hints, 0, self.moves.len(), false);
    }

    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// The moves handed out before the latest one.
    pub fn passed_over(&self) -> &[Move] {
        &self.moves[..self.next.saturating_sub(1)]
    }

    /// Drops the quiet moves that have not been handed out, except checks.
    pub fn drop_quiet_moves(&mut self, position: &Position) {
        let checks = Checks::of(position);
        let mut kept = self.next;
        for index in self.next..self.end {
            let mv = self.moves[index];
            if is_noisy(mv) || checks.include(mv) {
                self.swap(kept, index);
                kept += 1;
            }
        }
        self.end = kept;
    }

    #[inline]
    pub fn pick(&mut self, position: &Position, history: &History) -> Option<Move> {
        if self.next == self.end {
            return None;
        }
        let index = self.remembered_index().unwrap_or_else(|| self.best_index(position, history));
        self.swap(self.next, index);
        self.next += 1;
        Some(self.moves[self.next - 1])
    }

    /// The remembered move often ends the search at once, so nothing is ranked until it has been tried.
    fn remembered_index(&self) -> Option<usize> {
        if self.next > 0 || self.hints.remembered == MoveTag::NONE {
            return None;
        }
        self.moves[..self.end].iter().position(|&mv| MoveTag::of(mv) == self.hints.remembered)
    }

    fn best_index(&mut self, position: &Position, history: &History) -> usize {
        if !self.is_ranked {
            self.rank_noisy(history);
        }
        loop {
            // The index rides in the low bits, so that a plain maximum finds it without branching.
            let ranks = self.ranks[self.next..self.end].iter().zip(0..);
            let best = ranks.fold(i32::MIN, |best, (rank, offset)| best.max(rank << 8 | offset));
            let index = self.next + (best & 255) as usize;
            match self.ranks[index] {
                UNRANKED => self.rank_quiet(position, history),
                rank if rank <= BAND || gains_at_least(position, self.moves[index], -50) => return index,
                _ => self.ranks[index] -= NOISY + BAND,
            }
        }
    }

    /// A capture or the killer often ends the search, so the other quiet moves wait.
    fn rank_noisy(&mut self, history: &History) {
        self.is_ranked = true;
        for (rank, &mv) in self.ranks[self.next..].iter_mut().zip(&self.moves[self.next..self.end]) {
            *rank = if is_noisy(mv) {
                NOISY + 64 * (immediate_gain(mv) - mv.role() as i32) + history.merit(mv, &self.hints.context)
            } else if self.hints.killer == MoveTag::of(mv) {
                BAND
            } else {
                UNRANKED
            };
        }
    }

    fn rank_quiet(&mut self, position: &Position, history: &History) {
        let (checks, context) = (Checks::of(position), self.hints.context);
        for (rank, &mv) in self.ranks[self.next..].iter_mut().zip(&self.moves[self.next..self.end]) {
            if *rank == UNRANKED {
                *rank = history.merit(mv, &context) + CHECK_MERIT * i32::from(checks.include(mv));
            }
        }
    }

    #[inline]
    fn swap(&mut self, a: usize, b: usize) {
        self.moves.swap(a, b);
        self.ranks.swap(a, b);
    }
}
