//! A game with the engine's assessments of its positions, which arrive from jobs.

use chess_core::engine::Engine;
use chess_core::review::{self, Assessment, Judgement, Report};
use chess_core::rules::{Game, Move};
use nanoserde::{DeJson, SerJson};

use crate::effect::Lane;
use crate::jobs::{Job, Jobs, Pending};
use crate::record::Line;

/// Enough queued work that the worker never waits for a frame.
const JOBS_AHEAD: usize = 4;

#[derive(SerJson, DeJson)]
pub struct Assess {
    pub line: Line,
    pub ply: usize,
}

impl Job for Assess {
    const NAME: &'static str = "assess";
    const LANE: Lane = Lane::Background;
    type Reply = String;

    fn run(self) -> String {
        review::assess(&mut Engine::default(), &self.line.game().unwrap_or_default(), self.ply).to_string()
    }
}

pub struct Study {
    game: Game,
    /// One for each position.
    assessments: Vec<Option<Assessment>>,
    asked: Vec<(usize, Pending<Assess>)>,
}

impl Study {
    /// `saved` holds the text of the first positions' assessments, with gaps wherever it is unreadable.
    pub fn new(game: Game, saved: &[String]) -> Study {
        let assessments = (0..game.positions().len()).map(|ply| saved.get(ply)?.parse().ok()).collect();
        Study { game, assessments, asked: Vec::new() }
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

    /// Of the move with this index.
    pub fn judgement(&self, index: usize) -> Option<Judgement> {
        let (before, after) = (self.assessment(index)?, self.assessment(index + 1)?);
        Some(review::judge(&self.game, index, before, after))
    }

    /// Covers the game up to its first position that has yet to be assessed.
    pub fn report(&self) -> Report {
        Report::new(&self.game, &self.assessments.iter().map_while(Clone::clone).collect::<Vec<_>>())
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
        Study { game, assessments, asked: Vec::new() }
    }

    /// Collects replies, and asks for the first of `wanted` that are missing. Returns true if any arrived.
    pub fn work(&mut self, jobs: &mut Jobs, wanted: impl IntoIterator<Item = usize>) -> bool {
        let out = self.asked.len();
        self.asked.retain(|(ply, pending)| {
            let reply = pending.take();
            reply.map(|text| self.assessments[*ply] = text.parse().ok()).is_none()
        });
        let any_arrived = self.asked.len() < out;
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
