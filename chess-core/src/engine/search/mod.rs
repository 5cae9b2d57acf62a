//! The search. `root` deepens it, `node`, `moves` and `depth` are the tree, `quiescence` its leaves, and `margins`
//! holds every number that decides what is cut short.

mod bookmark;
mod depth;
mod glance;
mod margins;
mod moves;
mod node;
mod progress;
mod quiescence;
mod root;

use std::sync::atomic::Ordering;

use super::correction::Correction;
use super::eval::weigh;
use super::history::{Context, History};
use super::network::Network;
use super::picker::Picker;
use super::table::{MoveTag, Table};
use super::{Engine, Score, Search};
use crate::rules::{Color, Move, Position};

pub use glance::Glance;
pub use progress::{Progress, Question};

pub const MAX_DEPTH: u8 = 64;
const MAX_PLY: usize = 96;
/// The clock and the stop flag are looked at once in this many nodes.
const POLL_INTERVAL: u64 = 512;

/// What the search keeps for each ply of the line that it is in.
#[derive(Default)]
struct Frame {
    /// The move being searched; `None` for a pass.
    played: Option<Move>,
    /// `None` when in check.
    eval: Option<Score>,
    killer: MoveTag,
    context: Context,
    /// How many moves on the way here were extended by two plies.
    double_extensions: i32,
    /// A move left out, to learn whether it is the only good one.
    singled_out: Option<Move>,
    /// The best line from here.
    line: Vec<Move>,
    /// Lent to the node, since setting up a new one costs more than filling it.
    picker: Option<Box<Picker>>,
}

/// The scores between which an exact answer matters.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Window {
    alpha: Score,
    beta: Score,
}

impl Window {
    /// Asks only whether the score reaches `beta`.
    fn at(beta: Score) -> Window {
        Window { alpha: beta - 1, beta }
    }

    fn flipped(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }
}

/// One search in progress.
pub struct Searcher<'a> {
    table: &'a mut Table,
    history: &'a mut History,
    correction: &'a mut Correction,
    network: &'a mut Network,
    progress: &'a mut Progress,
    request: Search<'a>,
    frames: Vec<Frame>,
    /// The keys of the game's positions and then the line's, up to the parent of the current node.
    keys: Vec<u64>,
    nodes: u64,
    /// The depth that the root is being searched to.
    depth: i32,
    is_stopped: bool,
}

impl<'a> Searcher<'a> {
    pub fn new<'b: 'a>(engine: &'a mut Engine, request: Search<'b>) -> Searcher<'a> {
        Searcher {
            table: &mut engine.table,
            history: &mut engine.history,
            correction: &mut engine.correction,
            network: &mut engine.network,
            frames: (0..MAX_PLY + 2).map(|_| Frame::default()).collect(),
            keys: engine.progress.question.keys.clone(),
            progress: &mut engine.progress,
            request,
            nodes: 0,
            depth: 0,
            is_stopped: false,
        }
    }

    /// Counts a node, and stops the search if a limit has been reached.
    #[inline]
    fn visit(&mut self) {
        self.nodes += 1;
        if self.nodes >= self.request.nodes || self.nodes.is_multiple_of(POLL_INTERVAL) {
            // A wild position can make even the first depth explode, so it too has a limit.
            let may_stop = self.depth > 1 || self.nodes > margins::FIRST_DEPTH_NODES;
            self.is_stopped |= may_stop && (self.nodes >= self.request.nodes || self.is_told_to_stop());
        }
    }

    fn is_told_to_stop(&self) -> bool {
        self.request.stop.is_some_and(|flag| flag.load(Ordering::Relaxed))
            || self.request.time.is_some_and(|(budget, elapsed)| elapsed() >= budget.limit)
    }

    fn is_drawn(&self, position: &Position, ply: usize) -> bool {
        if position.halfmove_clock() >= 100 {
            return !position.is_checkmate();
        }
        // What can be repeated within the search can be repeated again. The game's past must really add up.
        let mut seen_in_game = false;
        let reach = (position.halfmove_clock() as usize).min(self.keys.len());
        for back in (4..=reach).step_by(2) {
            if self.keys[self.keys.len() - back] == position.key() {
                if back <= ply || seen_in_game {
                    return true;
                }
                seen_in_game = true;
            }
        }
        position.is_insufficient_material()
    }

    #[inline]
    fn evaluate(&mut self, position: &Position) -> Score {
        weigh(self.network, position)
    }

    /// An evaluation adjusted by experience, and faded as the fifty-move rule nears.
    #[inline]
    fn corrected(&self, position: &Position, eval: Score) -> Score {
        // Against a bare king the evaluation is a set of rules, whose small steps a correction would drown.
        if Color::ALL.into_iter().any(|side| !position.by_color(side).several()) {
            return eval;
        }
        let left = 256 - position.halfmove_clock().min(100) as i32;
        Score(eval.0 * left / 256 + self.correction.of(position))
    }

    #[inline]
    fn recent(&self, ply: usize) -> [Option<Move>; 2] {
        match ply {
            0 => [self.request.last_move, None],
            1 => [self.frames[0].played, self.request.last_move],
            _ => [self.frames[ply - 1].played, self.frames[ply - 2].played],
        }
    }

    /// Makes `mv` and the line after it the best line from `ply`.
    fn extend_line(&mut self, ply: usize, mv: Move) {
        let (shallower, deeper) = self.frames.split_at_mut(ply + 1);
        let line = &mut shallower[ply].line;
        line.clear();
        line.push(mv);
        line.extend_from_slice(&deeper[0].line);
    }
}
