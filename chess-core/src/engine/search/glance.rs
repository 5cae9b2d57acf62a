//! A first look at every move, as a person takes before thinking about any.

use super::quiescence::Forcing;
use super::{Searcher, Window};
use crate::engine::Score;
use crate::rules::Position;

/// A glance tells a lost piece from a lost queen, but nothing larger.
const REACH: i32 = 1200;
/// A mate is this many centipawns, and nothing else is as many.
const MATE: i16 = 5000;

/// What a move is worth to its player in centipawns, at each depth of looking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Glance {
    /// As the board then stands.
    pub standing: i16,
    /// Once the captures are played out.
    pub after_captures: i16,
    /// When the reply may also be a check.
    pub after_checks: i16,
    /// If there were no reply, which shows what the move threatens.
    pub unanswered: i16,
}

impl Searcher<'_> {
    /// One for each legal move in order, and a last one for not moving at all.
    pub fn glance(mut self) -> Vec<Glance> {
        // Past the first depth the limit on nodes holds, which a board full of queens needs.
        self.depth = 2;
        let root = self.request.root;
        self.keys.push(root.key());
        let mut glances: Vec<Glance> =
            root.legal_moves().iter().map(|&mv| self.glance_at(&root.after(mv))).collect();
        glances.push(root.passed().map(|passed| self.glance_at(&passed)).unwrap_or_default());
        glances
    }

    fn glance_at(&mut self, child: &Position) -> Glance {
        let standing = -self.evaluate(child);
        let after_captures = -self.settle(child, -standing, Forcing::Captures);
        let after_checks = -self.settle(child, -after_captures, Forcing::CapturesAndChecks);
        let unanswered = child
            .passed()
            .map_or(after_checks, |again| self.settle(&again, standing, Forcing::CapturesAndChecks));
        let [standing, after_captures, after_checks, unanswered] =
            [standing, after_captures, after_checks, unanswered].map(|score| match score.is_mate() {
                true => MATE * score.0.signum() as i16,
                false => score.0.clamp(i32::from(1 - MATE), i32::from(MATE - 1)) as i16,
            });
        Glance { standing, after_captures, after_checks, unanswered }
    }

    fn settle(&mut self, position: &Position, guess: Score, forcing: Forcing) -> Score {
        if guess.is_mate() {
            return guess;
        }
        let score = self.quiesce(position, Window { alpha: guess - REACH, beta: guess + REACH }, 1, forcing);
        if self.is_stopped { guess } else { score }
    }
}
