//! Iterative deepening, with aspiration windows and the decision to stop.

use super::node::Node;
use super::{Searcher, Window, margins};
use crate::engine::{Analysis, Score};

impl Searcher<'_> {
    pub fn deepen(mut self) -> Analysis {
        let root = self.request.root;
        let moves = root.legal_moves();
        let Some(&fallback) = moves.iter().find(|mv| !self.request.excluded.contains(mv)) else {
            let score = if root.is_stalemate() { Score::DRAW } else { Score::MATED };
            return Analysis { score, line: Vec::new(), depth: 0, nodes: 0 };
        };
        self.found = (self.evaluate(root), vec![fallback]);
        let (mut completed, mut stable_depths) = (0, 0);
        for depth in 1..=self.request.depth {
            let previous_best = self.found.1[0];
            self.depth = depth.into();
            self.aspire();
            if self.is_stopped {
                break;
            }
            completed = depth;
            stable_depths = if self.found.1[0] == previous_best { stable_depths + 1 } else { 0 };
            if let Some(report) = self.request.report {
                report(&self.analysis(completed));
            }
            if !self.is_worth_deepening(moves.len(), stable_depths) {
                break;
            }
        }
        self.analysis(completed)
    }

    fn analysis(&self, depth: u8) -> Analysis {
        Analysis { score: self.found.0.published(), line: self.found.1.clone(), depth, nodes: self.nodes }
    }

    /// Searches in a narrow window around the last score, widening it until the score falls inside.
    fn aspire(&mut self) {
        let mut width = margins::ASPIRATION_WIDTH + self.found.0.0.abs() / 16;
        let mut window = Window { alpha: -Score::INFINITE, beta: Score::INFINITE };
        if self.depth >= margins::ASPIRATION_DEPTH && !self.found.0.is_mate() {
            window = Window { alpha: self.found.0 - width, beta: self.found.0 + width };
        }
        loop {
            let node = Node { depth: self.depth, ply: 0, window, is_principal: true };
            let score = self.search(self.request.root, node);
            width *= 2;
            if self.is_stopped || window.alpha < score && score < window.beta {
                return;
            } else if score <= window.alpha {
                window.alpha = (score - width).max(-Score::INFINITE);
            } else {
                window.beta = (score + width).min(Score::INFINITE);
            }
        }
    }

    fn is_worth_deepening(&self, legal_moves: usize, stable_depths: usize) -> bool {
        // Reductions can hide a shorter mate, so a mate is trusted only well beyond its own length.
        let is_solved = self.found.0.mate().is_some_and(|moves| self.depth > 6 * moves.abs());
        let is_wanted = self.found.0 >= Score::from_mate(self.request.mate.into()) && self.request.mate > 0;
        let has_time = self.request.time.is_none_or(|(budget, elapsed)| {
            budget.allows_deeper(elapsed(), stable_depths) && (legal_moves > 1 || budget.target.is_none())
        });
        !is_solved && !is_wanted && has_time
    }
}
