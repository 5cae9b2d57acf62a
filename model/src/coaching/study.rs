//! A game with the engine's assessments of its positions, which arrive from jobs.

use chess_core::review::{self, Assessment, Judgement, Report};
use chess_core::rules::{Game, Move};

use crate::jobs::{Assess, Jobs, Pending};
use crate::record::Line;

/// Enough queued work that the worker never waits for a frame.
const JOBS_AHEAD: usize = 4;

pub struct Study {
    game: Game,
    /// One for each position.
    assessments: Vec<Option<Assessment>>,
    /// One for each move. They are too slow to make every frame.
    judgements: Vec<Option<Judgement>>,
    asked: Vec<(usize, Pending<Assess>)>,
}

impl Study {
    /// `saved` holds the text of the first positions' assessments. Any that an older coach made are left out.
    pub fn new(game: Game, saved: &[String]) -> Study {
        let current = |ply: usize| saved.get(ply)?.parse().ok().filter(Assessment::is_current);
        let assessments = (0..game.positions().len()).map(current).collect();
        Study::of(game, assessments, Vec::new())
    }

    /// A game of which only the last move has been assessed, by whichever coach.
    pub(crate) fn of_last_move(game: Game, around: [&str; 2]) -> Option<Study> {
        let mut assessments = vec![None; game.moves().len().checked_sub(1)?];
        assessments.extend([Some(around[0].parse().ok()?), Some(around[1].parse().ok()?)]);
        Some(Study::of(game, assessments, Vec::new()))
    }

    fn of(game: Game, assessments: Vec<Option<Assessment>>, mut judgements: Vec<Option<Judgement>>) -> Study {
        judgements.resize(game.moves().len(), None);
        let mut study = Study { game, assessments, judgements, asked: Vec::new() };
        study.judge_new_moves();
        study
    }

    fn judge_new_moves(&mut self) {
        for (index, pair) in self.assessments.windows(2).enumerate() {
            if let ([Some(before), Some(after)], slot @ None) = (pair, &mut self.judgements[index]) {
                *slot = Some(review::judge(&self.game, index, before, after));
            }
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn plies(&self) -> usize {
        self.game.moves().len()
    }

    pub fn last_move(&self, ply: usize) -> Option<Move> {
        self.game.moves().get(ply.checked_sub(1)?).copied()
    }

    pub fn assessment(&self, ply: usize) -> Option<&Assessment> {
        self.assessments.get(ply)?.as_ref()
    }

    /// In the position after `ply` moves, once that is assessed.
    pub fn best_move(&self, ply: usize) -> Option<Move> {
        self.assessment(ply)?.best_move(self.game.position_after(ply))
    }

    /// The best play from that position, as far as it is known.
    pub fn best_line(&self, ply: usize) -> Vec<Move> {
        self.assessment(ply).map(|known| known.line(self.game.position_after(ply))).unwrap_or_default()
    }

    /// The best play had another move been made in place of the one with this index.
    pub fn better_line(&self, index: usize) -> Vec<Move> {
        let other =
            self.assessment(index + 1).map(|after| after.alternative_line(self.game.position_after(index)));
        other.filter(|line| !line.is_empty()).unwrap_or_else(|| self.best_line(index))
    }

    /// Of the move with this index.
    pub fn judgement(&self, index: usize) -> Option<Judgement> {
        *self.judgements.get(index)?
    }

    /// Covers the game up to its first position that has yet to be assessed.
    pub fn report(&self) -> Report {
        let known: Vec<_> = self.assessments.iter().map_while(Clone::clone).collect();
        Report::of_judged(&self.game, &known, self.judgements.iter().map_while(|&judged| judged).collect())
    }

    pub fn is_complete(&self) -> bool {
        self.assessments.iter().all(Option::is_some)
    }

    pub fn texts(&self) -> Vec<String> {
        self.assessments
            .iter()
            .map(|known| known.as_ref().map(Assessment::to_string).unwrap_or_default())
            .collect()
    }

    /// The first `ply` moves with what is known of them, and then `line` as far as it is legal.
    pub fn branch(&self, ply: usize, line: &[Move]) -> Study {
        let mut game = self.game.clone();
        while game.moves().len() > ply {
            game.undo();
        }
        for &mv in line {
            if game.play_on(mv).is_err() {
                break;
            }
        }
        let shared = game.moves().iter().zip(self.game.moves()).take_while(|(own, old)| own == old).count();
        let mut assessments = self.assessments[..=shared].to_vec();
        assessments.resize(game.positions().len(), None);
        Study::of(game, assessments, self.judgements[..shared].to_vec())
    }

    /// Collects replies, and asks for the first of `wanted` that are missing. Returns true if any arrived.
    pub(crate) fn work(&mut self, jobs: &mut Jobs, wanted: impl IntoIterator<Item = usize>) -> bool {
        let out = self.asked.len();
        self.asked.retain(|(ply, pending)| {
            let reply = pending.take();
            reply.map(|text| self.assessments[*ply] = text.parse().ok()).is_none()
        });
        let any_arrived = self.asked.len() < out;
        if any_arrived {
            self.judge_new_moves();
        }
        for ply in wanted {
            let is_missing = self.assessments.get(ply).is_some_and(Option::is_none);
            if is_missing
                && self.asked.len() < JOBS_AHEAD
                && self.asked.iter().all(|(asked, _)| *asked != ply)
            {
                self.asked.push((ply, jobs.start(&Assess { line: Line::of(&self.game), ply })));
            }
        }
        any_arrived
    }
}
