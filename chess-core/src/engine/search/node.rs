//! One position of the tree: everything that may settle it before its moves are searched.

use super::quiescence::Forcing;
use super::{MAX_PLY, Searcher, Window, margins};
use crate::engine::Score;
use crate::engine::history::Context;
use crate::engine::picker::{Hints, is_noisy};
use crate::engine::table::{Bound, Entry, MoveTag};
use crate::rules::{Move, Position, Role, attacks};

#[derive(Clone, Copy)]
pub struct Node {
    pub depth: i32,
    pub ply: usize,
    pub window: Window,
    /// Whether it may lie on the best line, so that its exact score matters.
    pub is_principal: bool,
    /// Whether some move is expected to refute it.
    pub expects_cut: bool,
}

/// What is known of a position before its moves are searched.
#[derive(Clone, Copy)]
pub struct Prospect {
    pub entry: Option<Entry>,
    /// The evaluation as it is stored, before correction.
    pub raw_eval: Score,
    /// `None` when in check.
    pub eval: Option<Score>,
    /// Whether the evaluation is better than on the same side's previous turn.
    pub is_improving: bool,
}

impl Searcher<'_> {
    /// Principal variation search. The result means nothing once the search is stopped.
    pub(super) fn search(&mut self, position: &Position, mut node: Node) -> Score {
        let ply = node.ply;
        if node.depth <= 0 && !position.in_check() || ply >= MAX_PLY {
            return self.quiesce(position, node.window, ply, Forcing::CapturesAndChecks);
        }
        node.depth = node.depth.max(1);
        self.visit();
        self.frames[ply].line.clear();
        if ply > 0 {
            if self.is_stopped || self.is_drawn(position, ply) {
                return Score::DRAW;
            }
            // 1. Mate distance: nothing here can beat a shorter mate found already.
            node.window.alpha = node.window.alpha.max(Score::mated_at(ply));
            node.window.beta = node.window.beta.min(-Score::mated_at(ply + 1));
            if node.window.alpha >= node.window.beta {
                return node.window.alpha;
            }
        }
        let prospect = self.prospect(position, ply);
        let is_whole = self.frames[ply].singled_out.is_none();
        if is_whole
            && !node.is_principal
            && let Some(score) = self.shortcut(position, node, &prospect)
        {
            return score;
        }
        let stored = prospect.entry.map_or(MoveTag::NONE, |entry| entry.best);
        let remembered =
            if ply == 0 && self.depth > 1 { MoveTag::of(self.progress.current().moves[0]) } else { stored };

        // 5. With no move remembered, the order will be poor, so a shallower search goes first to find one.
        if remembered == MoveTag::NONE
            && node.depth >= margins::UNGUIDED_DEPTH
            && (node.is_principal || node.expects_cut)
            && ply > 0
        {
            node.depth -= 1;
        }

        let context = Context::new(position, self.recent(ply));
        self.frames[ply].context = context;
        let hints = Hints { remembered, killer: self.frames[ply].killer, context };
        let mut picker = self.frames[ply].picker.take().unwrap_or_default();
        picker.load_all(position, hints);
        let (score, best) = self.search_moves(position, node, &prospect, &mut picker);
        self.frames[ply].picker = Some(picker);
        if !self.is_stopped
            && is_whole
            && (ply > 0 || self.request.excluded.is_empty() && self.progress.rank == 0)
        {
            self.remember(position, node, &prospect, score, best);
        }
        score
    }

    fn prospect(&mut self, position: &Position, ply: usize) -> Prospect {
        let entry = self.table.get(position.key(), ply);
        let raw_eval = match entry {
            Some(entry) => entry.eval,
            None if position.in_check() => Score::DRAW,
            None => self.evaluate(position),
        };
        let eval = (!position.in_check()).then(|| self.corrected(position, raw_eval));
        self.frames[ply].eval = eval;
        self.frames[ply + 1].killer = MoveTag::NONE;
        self.frames[ply + 1].double_extensions = self.frames[ply].double_extensions;
        Prospect { entry, raw_eval, eval, is_improving: ply >= 2 && eval > self.frames[ply - 2].eval }
    }

    /// A score that makes searching the moves needless.
    fn shortcut(&mut self, position: &Position, node: Node, prospect: &Prospect) -> Option<Score> {
        let Node { depth, window, .. } = node;
        // 2. The transposition table.
        if let Some(entry) = prospect.entry
            && entry.depth >= depth
            && entry.bound.settles(entry.score, window.beta)
            && position.halfmove_clock() < 90
        {
            return Some(entry.score);
        }
        let eval = prospect.eval.filter(|_| !window.beta.is_mate())?;
        let refined =
            prospect.entry.filter(|entry| !entry.score.is_mate() && entry.bound.settles(entry.score, eval));
        let estimate = refined.map_or(eval, |entry| entry.score);
        // 3. Reverse futility: so far ahead that a few plies will not change it, unless by mate.
        let margin = margins::REVERSE_FUTILITY_PER_PLY * (depth - i32::from(prospect.is_improving));
        let is_far_ahead =
            depth <= margins::REVERSE_FUTILITY_DEPTH && estimate - margin.max(25) >= window.beta;
        if is_far_ahead && !is_king_besieged(position) {
            return Some(Score((estimate.0 + window.beta.0) / 2));
        }
        if is_far_ahead || depth >= margins::NULL_MOVE_DEPTH && estimate >= window.beta {
            return self.try_passing(position, node, estimate.0 - window.beta.0);
        }
        None
    }

    /// 4. Null move: still ahead after giving the opponent a free move. Pawn endings are left out, since
    ///    there passing would often be the best move.
    fn try_passing(&mut self, position: &Position, node: Node, surplus: i32) -> Option<Score> {
        let pieces = position.by_color(position.turn()) - position.by_role(Role::Pawn);
        if !pieces.several() || self.frames[node.ply - 1].played.is_none() {
            return None;
        }
        let passed = position.passed()?;
        let depth = node.depth - 1 - margins::null_move_reduction(node.depth, surplus);
        self.frames[node.ply].played = None;
        let score = self.descend(position, &passed, Node { depth, expects_cut: !node.expects_cut, ..node });
        (score >= node.window.beta).then_some(if score.is_mate() { node.window.beta } else { score })
    }

    /// Searches a child. The ply, the window and the result are the parent's; the rest is the child's.
    #[inline]
    pub(super) fn descend(&mut self, parent: &Position, child: &Position, node: Node) -> Score {
        self.keys.push(parent.key());
        let score = -self.search(child, Node { ply: node.ply + 1, window: node.window.flipped(), ..node });
        self.keys.pop();
        score
    }

    fn remember(
        &mut self,
        position: &Position,
        node: Node,
        prospect: &Prospect,
        score: Score,
        best: Option<Move>,
    ) {
        let bound = match best {
            _ if score >= node.window.beta => Bound::AtLeast,
            Some(_) => Bound::Exact,
            None => Bound::AtMost,
        };
        if let Some(eval) = prospect.eval
            && !best.is_some_and(is_noisy)
            && !score.is_mate()
            && bound.settles(score, eval)
        {
            self.correction.learn(position, score.0 - eval.0, node.depth);
        }
        let best = best.map_or(MoveTag::NONE, MoveTag::of);
        self.table.put(
            position.key(),
            node.ply,
            Entry { best, score, bound, depth: node.depth, eval: prospect.raw_eval },
        );
    }
}

/// Whether the mover's king is hemmed in under attack, which the evaluation cannot be trusted to weigh.
fn is_king_besieged(position: &Position) -> bool {
    let us = position.turn();
    let (ring, attacked) = (attacks::king(position.king(us)), position.attacked_by(!us));
    (ring & attacked).any() && !(ring - attacked - position.by_color(us)).several()
}
