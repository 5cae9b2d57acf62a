//! The leaves of the tree: captures are played out, so that only calm positions are evaluated.

use super::{MAX_PLY, Searcher, Window, margins};
use crate::engine::Score;
use crate::engine::endings::is_lone_pawn;
use crate::engine::exchange::{gains_at_least, immediate_gain};
use crate::engine::history::Context;
use crate::engine::picker::{Hints, Picker, is_noisy};
use crate::engine::table::{Bound, Entry, MoveTag};
use crate::rules::Position;

/// Which moves are played out. Checks are tried on the first ply only, or they would never end.
#[derive(Clone, Copy)]
pub enum Forcing {
    CapturesAndChecks,
    Captures,
}

impl Searcher<'_> {
    pub(super) fn quiesce(
        &mut self,
        position: &Position,
        window: Window,
        ply: usize,
        forcing: Forcing,
    ) -> Score {
        self.visit();
        self.frames[ply].line.clear();
        if self.is_stopped || self.is_drawn(position, ply) {
            return Score::DRAW;
        }
        if ply >= MAX_PLY || is_lone_pawn(position) {
            return self.evaluate(position);
        }
        let entry = self.table.get(position.key(), ply);
        let is_null_window = window.alpha + 1 == window.beta;
        let eval = match entry {
            Some(entry) if is_null_window && entry.bound.settles(entry.score, window.beta) => {
                return entry.score;
            }
            Some(entry) => entry.eval,
            None if position.in_check() => Score::DRAW,
            None => self.evaluate(position),
        };
        // Unless in check, the side to move may decline every capture.
        let standing =
            if position.in_check() { Score::mated_at(ply) } else { self.corrected(position, eval) };
        let (score, best) = if standing >= window.beta {
            (standing, MoveTag::NONE)
        } else {
            let hints = Hints {
                remembered: entry.map_or(MoveTag::NONE, |entry| entry.best),
                killer: MoveTag::NONE,
                context: Context::bare(position),
            };
            let mut picker = self.frames[ply].picker.take().unwrap_or_default();
            match forcing {
                _ if position.in_check() => picker.load_all(position, hints),
                Forcing::CapturesAndChecks => picker.load_forcing(position, hints),
                Forcing::Captures => picker.load_noisy(position, hints),
            }
            let found = self.play_out(position, window, ply, standing, &mut picker);
            self.frames[ply].picker = Some(picker);
            found
        };
        if !self.is_stopped {
            let bound = if score >= window.beta { Bound::AtLeast } else { Bound::AtMost };
            self.table.put(position.key(), ply, Entry { best, score, bound, depth: 0, eval });
        }
        score
    }

    fn play_out(
        &mut self,
        position: &Position,
        mut window: Window,
        ply: usize,
        standing: Score,
        picker: &mut Picker,
    ) -> (Score, MoveTag) {
        let (mut best_score, mut best) = (standing, MoveTag::NONE);
        window.alpha = window.alpha.max(standing);
        self.keys.push(position.key());
        while let Some(mv) = picker.pick(position, self.history) {
            let child = position.after(mv);
            if !best_score.is_lost() {
                // One quiet way out of check is enough to show that it is not mate.
                if position.in_check() && !is_noisy(mv) {
                    break;
                }
                let hope = standing + immediate_gain(mv) * 3 / 2 + margins::CAPTURE_FUTILITY;
                if !position.in_check() && !child.in_check() && hope <= window.alpha {
                    best_score = best_score.max(hope);
                    continue;
                }
                if !gains_at_least(position, mv, 0) {
                    continue;
                }
            }
            self.frames[ply].played = Some(mv);
            let score = -self.quiesce(&child, window.flipped(), ply + 1, Forcing::Captures);
            best_score = best_score.max(score);
            if score > window.alpha {
                (best, window.alpha) = (MoveTag::of(mv), score);
                self.extend_line(ply, mv);
            }
            if score >= window.beta {
                break;
            }
        }
        self.keys.pop();
        (best_score, best)
    }
}
