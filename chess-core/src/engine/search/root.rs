//! Iterative deepening, a line at a time, with aspiration windows and the decision to stop.

use super::node::Node;
use super::{Searcher, Window, margins};
use crate::engine::{Analysis, Line, Score};

impl Searcher<'_> {
    pub fn deepen(mut self) -> Analysis {
        let root = self.request.root;
        let moves = root.legal_moves();
        if self.progress.lines.is_empty() {
            let score = self.evaluate(root);
            let allowed = moves.iter().filter(|mv| !self.request.excluded.contains(mv));
            self.progress.lines =
                allowed.take(self.request.lines).map(|&mv| Line { score, moves: vec![mv] }).collect();
        }
        while !self.is_final() {
            self.depth = i32::from(self.progress.depth) + 1;
            self.aspire();
            if self.is_stopped {
                break;
            }
            if self.progress.advance() {
                if let Some(report) = self.request.report {
                    report(&self.analysis());
                }
                if !self.has_time(moves.len()) {
                    break;
                }
            }
        }
        let analysis = self.analysis();
        self.progress.nodes = analysis.nodes;
        analysis
    }

    fn analysis(&self) -> Analysis {
        let published = |line: Line| Line { score: line.score.published(), ..line };
        let mut lines = self.progress.best_known().into_iter().map(published);
        let no_move = if self.request.root.is_stalemate() { Score::DRAW } else { Score::MATED };
        let (score, line) = lines.next().map_or((no_move, Vec::new()), |best| (best.score, best.moves));
        let (depth, nodes) = (self.progress.depth, self.progress.nodes + self.nodes);
        Analysis { score, line, alternatives: lines.collect(), depth, nodes, is_final: self.is_final() }
    }

    /// Searches in a narrow window around the line's last score, widening it until the score falls inside.
    fn aspire(&mut self) {
        let (mut window, mut width) = self.progress.aspiration.unwrap_or_else(|| self.first_window());
        loop {
            self.progress.aspiration = Some((window, width));
            let node = Node { depth: self.depth, ply: 0, window, is_principal: true, expects_cut: false };
            let score = self.search(self.request.root, node);
            width = (2 * width).min(Score::INFINITE.0);
            if self.is_stopped || window.alpha < score && score < window.beta {
                return;
            } else if score <= window.alpha {
                window.alpha = (score - width).max(-Score::INFINITE);
            } else {
                window.beta = (score + width).min(Score::INFINITE);
            }
        }
    }

    fn first_window(&self) -> (Window, i32) {
        let expected = self.progress.current().score;
        let width = margins::ASPIRATION_WIDTH + expected.0.abs() / 16;
        if self.depth >= margins::ASPIRATION_DEPTH && !expected.is_mate() {
            (Window { alpha: expected - width, beta: expected + width }, width)
        } else {
            (Window { alpha: -Score::INFINITE, beta: Score::INFINITE }, width)
        }
    }

    fn is_final(&self) -> bool {
        let (depth, settled) = (self.progress.depth, &self.progress.settled);
        // Reductions can hide a shorter mate, so a mate is trusted only well beyond its own length.
        let is_solved =
            |line: &Line| line.score.mate().is_some_and(|moves| i32::from(depth) > 6 * moves.abs());
        let is_wanted =
            |best: &Line| self.request.mate > 0 && best.score >= Score::from_mate(self.request.mate.into());
        self.progress.lines.is_empty()
            || depth >= self.request.depth
            || settled.first().is_some_and(|best| is_wanted(best) || settled.iter().all(is_solved))
    }

    fn has_time(&self, legal_moves: usize) -> bool {
        self.request.time.is_none_or(|(budget, elapsed)| {
            budget.allows_deeper(elapsed(), self.progress.stable_depths)
                && (legal_moves > 1 || budget.target.is_none())
        })
    }
}
