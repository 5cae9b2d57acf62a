//! How deeply to search a move, if at all.

use super::node::{Node, Prospect};
use super::{Searcher, Window, margins};
use crate::engine::Score;
use crate::engine::endings::is_lone_pawn;
use crate::engine::exchange::gains_at_least;
use crate::engine::picker::is_noisy;
use crate::engine::table::{Bound, MoveTag};
use crate::rules::{Move, Position};

/// A move about to be searched.
pub struct Candidate {
    pub mv: Move,
    /// The position after it.
    pub child: Position,
    /// How many moves were searched before it.
    pub tried: i32,
    /// How well it has done lately.
    pub merit: i32,
}

pub enum Extension {
    Plies(i32),
    /// Another move refutes the position too, with this score, so one or the other will surely hold.
    Needless(Score),
}

/// Moves are left out only near the leaves. With a lone pawn, an exact answer is worth searching the few there are.
pub fn may_prune(position: &Position, node: Node) -> bool {
    node.ply > 0 && node.depth <= margins::PRUNING_DEPTH && !position.in_check() && !is_lone_pawn(position)
}

/// 6. Enough moves have failed, or the mover is too far behind for a quiet move to help.
pub fn are_quiet_moves_futile(node: Node, prospect: &Prospect, tried: i32) -> bool {
    let hope = margins::futility(margins::reduced_depth(node.depth, tried));
    tried >= margins::late_move_count(node.depth) / (2 - i32::from(prospect.is_improving))
        || prospect.eval.is_some_and(|eval| eval + hope <= node.window.alpha)
}

impl Searcher<'_> {
    /// 7. The move has often failed, or gives away too much. A check is always searched: it may be a sacrifice.
    pub(super) fn is_hopeless(&self, position: &Position, node: Node, candidate: &Candidate) -> bool {
        let &Candidate { mv, tried, merit, .. } = candidate;
        let loses_more_than = |limit: i32| {
            !self.frames[node.ply].context.is_out_of_reach(mv) && !gains_at_least(position, mv, -limit)
        };
        if candidate.child.in_check() {
            false
        } else if is_noisy(mv) {
            loses_more_than(margins::NOISY_LOSS_PER_PLY * node.depth)
        } else {
            merit < margins::LEAST_MERIT_PER_PLY * node.depth
                || loses_more_than(margins::QUIET_LOSS_PER_PLY * margins::reduced_depth(node.depth, tried))
        }
    }

    /// 8. A ply more for a safe check, and one or two for a remembered move that is far better than the others.
    pub(super) fn extension(
        &mut self,
        position: &Position,
        node: Node,
        prospect: &Prospect,
        candidate: &Candidate,
    ) -> Extension {
        let Node { depth, ply, .. } = node;
        if ply as i32 >= 2 * self.depth {
            return Extension::Plies(0);
        }
        if let Some(entry) = prospect.entry
            && depth >= margins::SINGULAR_DEPTH
            && ply > 0
            && entry.best == MoveTag::of(candidate.mv)
            && entry.depth >= depth - 3
            && entry.bound != Bound::AtMost
            && !entry.score.is_mate()
        {
            let window = Window::at(entry.score - margins::SINGULAR_PER_PLY * depth);
            self.frames[ply].singled_out = Some(candidate.mv);
            let others =
                self.search(position, Node { depth: (depth - 1) / 2, window, is_principal: false, ..node });
            self.frames[ply].singled_out = None;
            let may_double =
                !node.is_principal && self.frames[ply].double_extensions < margins::DOUBLE_EXTENSIONS;
            return if others < window.beta {
                Extension::Plies(
                    1 + i32::from(may_double && others < window.beta - margins::DOUBLE_EXTENSION_MARGIN),
                )
            } else if window.beta >= node.window.beta && !node.is_principal {
                Extension::Needless(window.beta)
            } else {
                Extension::Plies(-i32::from(entry.score >= node.window.beta || node.expects_cut))
            };
        }
        Extension::Plies(i32::from(candidate.child.in_check() && gains_at_least(position, candidate.mv, 0)))
    }

    /// 9. Late move reductions: the further down the order, the less deeply a quiet move is searched.
    pub(super) fn reduction(
        &self,
        position: &Position,
        node: Node,
        prospect: &Prospect,
        candidate: &Candidate,
    ) -> i32 {
        if node.depth < 3 || candidate.tried <= i32::from(node.is_principal) {
            return 0;
        }
        if is_noisy(candidate.mv) {
            let may_reduce = !node.is_principal && !candidate.child.in_check();
            return i32::from(may_reduce && !gains_at_least(position, candidate.mv, 0));
        }
        let parts = margins::late_move_reduction(node.depth, candidate.tried)
            - candidate.merit / margins::MERIT_PER_PART
            + margins::PARTS_IF_CUT_EXPECTED * i32::from(node.expects_cut)
            + margins::PARTS_IF_NOT_IMPROVING * i32::from(!prospect.is_improving)
            + margins::PARTS_IF_PRINCIPAL * i32::from(node.is_principal)
            + margins::PARTS_IF_CHECK * i32::from(candidate.child.in_check())
            + margins::PARTS_IF_KILLER * i32::from(self.frames[node.ply].killer == MoveTag::of(candidate.mv));
        parts / margins::PLY
    }
}
