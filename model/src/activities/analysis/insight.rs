//! What the engine says about the position on the analysis board.

use std::collections::HashMap;

use chess_core::notation::uci;
use chess_core::review::{self, Assessment, Eval, Judgement, Threat};
use chess_core::rules::{Game, Move};
use chess_core::tree::{NodeId, Tree};

use crate::jobs::{Advise, Assess, Explore, Jobs, Pending};
use crate::record::Line;

/// About two million nodes. After that the search rests, and so does the battery.
const SLICES: u32 = 25;

pub struct LiveLine {
    pub eval: Eval,
    pub moves: Vec<Move>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Sought<T> {
    #[default]
    Unasked,
    Coming,
    Found(T),
}

pub struct Insight {
    /// Up to the position on the board.
    pub game: Game,
    /// Of the move that led there.
    pub judgement: Sought<Judgement>,
    pub threat: Sought<Threat>,
    /// The best first.
    pub lines: Vec<LiveLine>,
    pub depth: u8,
    slices: u32,
    /// The node on the board, and the one before it.
    nodes: [Option<NodeId>; 2],
    assessments: HashMap<NodeId, Assessment>,
    assessing: Option<(NodeId, Pending<Assess>)>,
    exploring: Option<Pending<Explore>>,
    advising: Option<Pending<Advise>>,
}

impl Insight {
    pub(super) fn of(tree: &Tree) -> Insight {
        let (game, here) = (tree.game(), tree.current());
        Insight {
            judgement: if game.moves().is_empty() { Sought::Unasked } else { Sought::Coming },
            slices: if game.position().legal_moves().is_empty() { SLICES } else { 0 },
            game,
            threat: Sought::Unasked,
            lines: Vec::new(),
            depth: 0,
            nodes: [Some(here), tree.node(here).and_then(|node| node.parent())],
            assessments: HashMap::new(),
            assessing: None,
            exploring: None,
            advising: None,
        }
    }

    /// Returns whether the board has moved to another node.
    pub(super) fn follow(&mut self, tree: &Tree) -> bool {
        let has_moved = self.nodes[0] != Some(tree.current());
        if has_moved {
            *self = Insight { assessments: std::mem::take(&mut self.assessments), ..Insight::of(tree) };
        }
        has_moved
    }

    pub(crate) fn is_searching(&self) -> bool {
        self.slices < SLICES
    }

    /// Whether the player is waiting for anything. A deeper search is not waited for.
    pub fn is_awaited(&self) -> bool {
        self.slices == 0 || self.judgement == Sought::Coming || self.threat == Sought::Coming
    }

    pub fn eval(&self) -> Option<Eval> {
        let position = self.game.position();
        match self.lines.first() {
            Some(best) => Some(best.eval),
            None if position.is_checkmate() => Some(Eval::Mate { winner: !position.turn(), moves: 0 }),
            None => position.is_stalemate().then_some(Eval::Centipawns(0)),
        }
    }

    pub(super) fn toggle_threat(&mut self) {
        self.threat = if self.threat == Sought::Unasked { Sought::Coming } else { Sought::Unasked };
        self.advising = None;
    }

    pub(super) fn work(&mut self, jobs: &mut Jobs) {
        self.explore(jobs);
        self.judge(jobs);
        self.find_threat(jobs);
    }

    fn explore(&mut self, jobs: &mut Jobs) {
        if let Some(found) = self.exploring.as_ref().and_then(Pending::take) {
            let position = self.game.position();
            let read = |text: &str| {
                let mut position = position.clone();
                text.split(' ')
                    .map_while(|mv| uci::read(&position, mv).ok().inspect(|&mv| position.play(mv)))
                    .collect()
            };
            let lines = found.lines().map(|(score, moves)| LiveLine {
                eval: Eval::of(score, position.turn()),
                moves: read(moves),
            });
            (self.lines, self.depth, self.exploring) = (lines.collect(), found.depth, None);
            self.slices = if found.is_final { SLICES } else { self.slices + 1 };
        }
        // After the first slice, the coach's sentence comes before any deeper line.
        let may_go_on = self.slices == 0 || self.judgement != Sought::Coming;
        if self.exploring.is_none() && self.is_searching() && may_go_on {
            self.exploring = Some(jobs.start(&Explore { line: Line::of(&self.game), slice: self.slices }));
        }
    }

    fn judge(&mut self, jobs: &mut Jobs) {
        let (Sought::Coming, [Some(here), Some(before)]) = (self.judgement, self.nodes) else { return };
        if let Some((node, pending)) = &self.assessing {
            let Some(known) = pending.take().and_then(|reply| reply.parse().ok()) else { return };
            self.assessments.insert(*node, known);
        }
        let last = self.game.moves().len();
        let missing = [(before, last - 1), (here, last)]
            .into_iter()
            .find(|(node, _)| !self.assessments.contains_key(node));
        self.assessing =
            missing.map(|(node, ply)| (node, jobs.start(&Assess { line: Line::of(&self.game), ply })));
        if missing.is_none() {
            let [before, after] = [before, here].map(|node| &self.assessments[&node]);
            self.judgement = Sought::Found(review::judge(&self.game, last - 1, before, after));
        }
    }

    fn find_threat(&mut self, jobs: &mut Jobs) {
        if self.threat != Sought::Coming {
            return;
        }
        let ask = || jobs.start(&Advise { line: Line::of(&self.game), is_threat: true });
        if let Some(known) = self.advising.get_or_insert_with(ask).take().and_then(|reply| reply.parse().ok())
        {
            self.threat = Sought::Found(Threat::new(self.game.position(), &known));
        }
    }
}
