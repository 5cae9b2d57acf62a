//! One position of the tree: which of its moves to search, and how deeply.

use super::node::{Node, Prospect};
use super::{Searcher, Window, margins};
use crate::engine::Score;
use crate::engine::endings::is_lone_pawn;
use crate::engine::exchange::gains_at_least;
use crate::engine::picker::{Picker, is_noisy};
use crate::engine::table::{Bound, MoveTag};
use crate::rules::{Move, Position};

/// A move about to be searched.
struct Candidate {
    mv: Move,
    /// The position after it.
    child: Position,
    /// How many moves were searched before it.
    tried: i32,
}

impl Searcher<'_> {
    /// The best score, and the move that got it if that beat alpha.
    pub(super) fn search_moves(
        &mut self,
        position: &Position,
        mut node: Node,
        prospect: &Prospect,
        picker: &mut Picker,
    ) -> (Score, Option<Move>) {
        let ply = node.ply;
        if picker.is_empty() {
            return (if position.in_check() { Score::mated_at(ply) } else { self.draw_score(ply) }, None);
        }
        let (mut best_score, mut best, mut tried) = (-Score::INFINITE, None, 0);
        while let Some(mv) = picker.pick(position, self.history) {
            let is_left_out = self.frames[ply].singled_out == Some(mv)
                || ply == 0 && (self.request.excluded.contains(&mv) || self.progress.is_taken(mv));
            // Even a careless player looks at every way out of check.
            if is_left_out || !position.in_check() && self.overlooks(position, mv, ply) {
                continue;
            }
            let candidate = Candidate { mv, child: position.after(mv), tried };
            if ply > 0 && !best_score.is_lost() && is_hopeless(position, node, prospect, &candidate, picker) {
                continue;
            }
            let score = self.search_move(position, node, prospect, &candidate);
            if self.is_stopped {
                break;
            }
            tried += 1;
            best_score = best_score.max(score);
            if score > node.window.alpha {
                (best, node.window.alpha) = (Some(mv), score);
                self.note_best(node, mv);
            }
            if score >= node.window.beta {
                self.reward_refutation(position, node, mv, picker.passed_over());
                break;
            }
        }
        match prospect.eval {
            _ if tried > 0 => (best_score, best),
            Some(eval) if self.frames[ply].singled_out.is_none() => (eval, None),
            _ => (node.window.alpha, None),
        }
    }

    fn note_best(&mut self, node: Node, mv: Move) {
        if node.is_principal {
            self.extend_line(node.ply, mv);
        }
        if node.ply == 0 {
            self.progress.promote(node.window.alpha, &self.frames[0].line);
        }
    }

    fn search_move(
        &mut self,
        position: &Position,
        node: Node,
        prospect: &Prospect,
        candidate: &Candidate,
    ) -> Score {
        let child = &candidate.child;
        let depth = node.depth - 1 + self.extension(position, node, prospect, candidate);
        self.frames[node.ply].played = Some(candidate.mv);
        let full = Node { depth, ..node };
        if candidate.tried == 0 {
            return self.descend(position, child, full);
        }
        // 11. Later moves need only be shown to be worse, which a null window does cheaply.
        let probe = Node { window: Window::at(node.window.alpha + 1), is_principal: false, ..full };
        let reduction = self.reduction(position, node, candidate).min(depth - 1).max(0);
        let mut score = self.descend(position, child, Node { depth: depth - reduction, ..probe });
        if score > node.window.alpha && reduction > 0 {
            score = self.descend(position, child, probe);
        }
        if score > node.window.alpha && node.is_principal {
            score = self.descend(position, child, full);
        }
        score
    }

    /// 9. A ply more for a safe check, and for a remembered move that is far better than all the others.
    fn extension(
        &mut self,
        position: &Position,
        node: Node,
        prospect: &Prospect,
        candidate: &Candidate,
    ) -> i32 {
        let Node { depth, ply, .. } = node;
        if ply as i32 >= 2 * self.depth {
            return 0;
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
                self.search(position, Node { depth: (depth - 1) / 2, ply, window, is_principal: false });
            self.frames[ply].singled_out = None;
            return if others < window.beta { 1 } else { -i32::from(entry.score >= node.window.beta) };
        }
        i32::from(candidate.child.in_check() && gains_at_least(position, candidate.mv, 0))
    }

    /// 10. Late move reductions: the further down the order, the less deeply a quiet move is searched.
    fn reduction(&self, position: &Position, node: Node, candidate: &Candidate) -> i32 {
        if node.depth < 3 || candidate.tried <= i32::from(node.is_principal) || is_noisy(candidate.mv) {
            return 0;
        }
        let merit = self.history.merit(position.turn(), candidate.mv, self.recent(node.ply));
        margins::late_move_reduction(node.depth, candidate.tried)
            - merit / margins::MERIT_PER_PLY
            - 2 * i32::from(node.is_principal)
            - 2 * i32::from(candidate.child.in_check())
            - i32::from(self.frames[node.ply].killer == Some(candidate.mv))
    }

    fn reward_refutation(&mut self, position: &Position, node: Node, mv: Move, failed: &[Move]) {
        let (side, recent, bonus) =
            (position.turn(), self.recent(node.ply), margins::history_bonus(node.depth));
        if !is_noisy(mv) {
            self.frames[node.ply].killer = Some(mv);
        }
        self.history.reward(side, mv, recent, bonus);
        // That a capture worked says nothing against the quiet moves.
        for &other in failed.iter().filter(|other| other.is_capture() || !mv.is_capture()) {
            self.history.reward(side, other, recent, -bonus);
        }
    }
}

/// Whether a move near the leaves is too unpromising to search. A check never is, since it may be a sacrifice.
fn is_hopeless(
    position: &Position,
    node: Node,
    prospect: &Prospect,
    candidate: &Candidate,
    picker: &mut Picker,
) -> bool {
    let Node { depth, window, .. } = node;
    let Some(eval) = prospect.eval.filter(|_| depth <= margins::PRUNING_DEPTH) else { return false };
    // With a lone pawn only one quiet move may hold, and an exact answer is worth the few others.
    if candidate.child.in_check() || is_lone_pawn(position) {
        return false;
    }
    if !is_noisy(candidate.mv) {
        // 6. Late move pruning: enough moves have failed.
        if candidate.tried >= margins::late_move_count(depth) / (2 - i32::from(prospect.is_improving)) {
            picker.drop_quiet_moves(position);
            return true;
        }
        // 7. Futility: too far behind for a quiet move to help.
        if eval + margins::futility(depth) <= window.alpha {
            return true;
        }
    }
    // 8. The move gives away too much material.
    let per_ply = if is_noisy(candidate.mv) {
        margins::NOISY_EXCHANGE_PER_PLY
    } else {
        margins::QUIET_EXCHANGE_PER_PLY
    };
    !gains_at_least(position, candidate.mv, per_ply * depth)
}
