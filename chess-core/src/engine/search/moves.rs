//! One position of the tree: its moves, one after another.

use super::depth::{Candidate, Extension, are_quiet_moves_futile, may_prune};
use super::node::{Node, Prospect};
use super::{Searcher, Window, margins};
use crate::engine::Score;
use crate::engine::picker::{Picker, is_noisy};
use crate::engine::table::MoveTag;
use crate::rules::{Move, Position};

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
        let (may_prune, mut has_quiet_moves) = (may_prune(position, node), true);
        while let Some(mv) = picker.pick(position, self.history) {
            let is_left_out = self.frames[ply].singled_out == Some(mv)
                || ply == 0 && (self.request.excluded.contains(&mv) || self.progress.is_taken(mv));
            // Even a careless player looks at every way out of check.
            if is_left_out || !position.in_check() && self.overlooks(position, mv, ply) {
                continue;
            }
            let merit = self.history.merit(mv, &self.frames[ply].context);
            let candidate = Candidate { mv, child: position.after(mv), tried, merit };
            if may_prune && !best_score.is_lost() && self.is_hopeless(position, node, &candidate) {
                continue;
            }
            let score = match self.extension(position, node, prospect, &candidate) {
                Extension::Plies(plies) => self.search_move(position, node, prospect, &candidate, plies),
                Extension::Needless(score) => return (score, None),
            };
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
                self.reward_refutation(node, mv, picker.passed_over());
                break;
            }
            if has_quiet_moves
                && may_prune
                && !best_score.is_lost()
                && are_quiet_moves_futile(node, prospect, tried)
            {
                picker.drop_quiet_moves(position);
                has_quiet_moves = false;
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
        extension: i32,
    ) -> Score {
        let (child, depth) = (&candidate.child, node.depth - 1 + extension);
        self.frames[node.ply].played = Some(candidate.mv);
        self.frames[node.ply + 1].double_extensions =
            self.frames[node.ply].double_extensions + i32::from(extension > 1);
        let full = Node { depth, expects_cut: !node.is_principal && !node.expects_cut, ..node };
        if candidate.tried == 0 {
            return self.descend(position, child, full);
        }
        // 10. Later moves need only be shown to be worse, which a null window does cheaply.
        let window = Window::at(node.window.alpha + 1);
        let probe = Node { window, is_principal: false, expects_cut: !node.expects_cut, ..full };
        let reduction = self.reduction(position, node, prospect, candidate).min(depth - 1).max(0);
        let expects_cut = probe.expects_cut || reduction > 0;
        let mut score =
            self.descend(position, child, Node { depth: depth - reduction, expects_cut, ..probe });
        if score > node.window.alpha && reduction > 0 {
            score = self.descend(position, child, probe);
        }
        if score > node.window.alpha && node.is_principal {
            score = self.descend(position, child, full);
        }
        score
    }

    fn reward_refutation(&mut self, node: Node, mv: Move, failed: &[Move]) {
        let (context, bonus) = (self.frames[node.ply].context, margins::history_bonus(node.depth));
        if !is_noisy(mv) {
            self.frames[node.ply].killer = MoveTag::of(mv);
        }
        self.history.reward(mv, &context, bonus);
        // That a capture worked says nothing against the quiet moves.
        for &other in failed.iter().filter(|other| other.is_capture() || !mv.is_capture()) {
            self.history.reward(other, &context, -bonus);
        }
    }
}
