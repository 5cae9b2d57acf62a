//! One position of the tree: its moves, one after another.

use super::bookmark::{Bookmark, Sweep, Visit};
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
        node: Node,
        prospect: &Prospect,
        picker: &mut Picker,
    ) -> (Score, Option<Move>) {
        let ply = node.ply;
        if picker.is_empty() {
            return (if position.in_check() { Score::mated_at(ply) } else { Score::DRAW }, None);
        }
        let visit = Visit::new(position, node, self.frames[ply].singled_out.is_some());
        let mut sweep = Sweep::new(node.window);
        if let Some(bookmark) = self.progress.bookmarks.take(visit) {
            (sweep, *picker, self.frames[ply].line) = (bookmark.sweep, bookmark.picker, bookmark.line);
        }
        if let Some(score) = self.sweep(position, node, prospect, picker, &mut sweep) {
            return (score, None);
        }
        if self.is_stopped {
            let bookmark = Bookmark { sweep, picker: picker.clone(), line: self.frames[ply].line.clone() };
            self.progress.bookmarks.put(visit, bookmark);
        }
        match prospect.eval {
            _ if sweep.tried > 0 => (sweep.best_score, sweep.best),
            Some(eval) if self.frames[ply].singled_out.is_none() => (eval, None),
            _ => (node.window.alpha, None),
        }
    }

    /// Goes through the moves that are left. Returns a score only if that turns out to be needless.
    #[inline]
    fn sweep(
        &mut self,
        position: &Position,
        mut node: Node,
        prospect: &Prospect,
        picker: &mut Picker,
        sweep: &mut Sweep,
    ) -> Option<Score> {
        let may_prune = may_prune(position, node);
        node.window.alpha = sweep.alpha;
        loop {
            let (mv, merit, extension) =
                sweep.unfinished.take().or_else(|| self.next_move(position, node.ply, picker))?;
            let candidate = Candidate { mv, child: position.after(mv), tried: sweep.tried, merit };
            if may_prune && !sweep.best_score.is_lost() && self.is_hopeless(position, node, &candidate) {
                continue;
            }
            let extension = match extension
                .map_or_else(|| self.extension(position, node, prospect, &candidate), Extension::Plies)
            {
                _ if self.is_stopped => {
                    sweep.unfinished = Some((mv, merit, extension));
                    return None;
                }
                Extension::Plies(plies) => plies,
                Extension::Needless(score) => return Some(score),
            };
            let score = self.search_move(position, node, prospect, &candidate, extension);
            if self.is_stopped {
                sweep.unfinished = Some((mv, merit, Some(extension)));
                return None;
            }
            sweep.tried += 1;
            sweep.best_score = sweep.best_score.max(score);
            if score > sweep.alpha {
                (sweep.best, sweep.alpha, node.window.alpha) = (Some(mv), score, score);
                self.note_best(node, mv);
            }
            if score >= node.window.beta {
                self.reward_refutation(node, mv, picker.passed_over());
                return None;
            }
            let may_drop = sweep.has_quiet_moves && may_prune && !sweep.best_score.is_lost();
            if may_drop && are_quiet_moves_futile(node, prospect, sweep.tried) {
                picker.drop_quiet_moves(position);
                sweep.has_quiet_moves = false;
            }
        }
    }

    /// The next move that is allowed, with its merit and no extension yet.
    #[inline]
    fn next_move(
        &self,
        position: &Position,
        ply: usize,
        picker: &mut Picker,
    ) -> Option<(Move, i32, Option<i32>)> {
        loop {
            let mv = picker.pick(position, self.history)?;
            let is_left_out = self.frames[ply].singled_out == Some(mv)
                || ply == 0 && (self.request.excluded.contains(&mv) || self.progress.is_taken(mv));
            if !is_left_out {
                return Some((mv, self.history.merit(mv, &self.frames[ply].context), None));
            }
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
