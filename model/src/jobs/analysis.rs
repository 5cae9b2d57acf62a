//! The one analysis service, for matches, reviews, drills and the analysis board.
//!
//! Each worker keeps its engines. Every job is a short slice, so that another is never kept waiting for long.

use std::cell::RefCell;

use chess_core::engine::{Engine, Score, Search};
use chess_core::notation::uci;
use chess_core::review;
use nanoserde::{DeJson, SerJson};

use super::{Job, Lane};
use crate::record::Line;

const LIVE_LINES: usize = 3;
const LIVE_HASH_KILOBYTES: usize = 8 << 10;
/// The first slice is short, so that there is something to show at once.
const FIRST_SLICE_NODES: u64 = 15_000;
const SLICE_NODES: u64 = 80_000;

thread_local! {
    /// Cleared for each question, so that its answers are the same on every device.
    static JUDGE: RefCell<Engine> = RefCell::default();
    /// It remembers, so that each slice goes deeper than the last.
    static EXPLORER: RefCell<Engine> = RefCell::new(Engine::with_hash(LIVE_HASH_KILOBYTES));
}

/// The coach's view of the position after `ply` moves.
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
        let game = self.line.game().unwrap_or_default();
        JUDGE.with_borrow_mut(|engine| review::assess(engine, &game, self.ply).to_string())
    }
}

/// The assessment behind a hint at the end of a line, or behind the threat there.
#[derive(SerJson, DeJson)]
pub struct Advise {
    pub line: Line,
    pub is_threat: bool,
}

impl Job for Advise {
    const NAME: &'static str = "advise";
    const LANE: Lane = Lane::Foreground;
    type Reply = String;

    fn run(self) -> String {
        let game = self.line.game().unwrap_or_default();
        JUDGE.with_borrow_mut(|engine| match self.is_threat {
            true => review::assess_for_threat(engine, game.position()).to_string(),
            false => review::assess_for_hint(engine, &game).to_string(),
        })
    }
}

/// One more slice of the search for the best lines at the end of a line.
#[derive(SerJson, DeJson)]
pub struct Explore {
    pub line: Line,
    /// How many came before it.
    pub slice: u32,
}

#[derive(SerJson, DeJson)]
pub struct Explored {
    pub depth: u8,
    pub is_final: bool,
    /// The moves to mate if there is one, the centipawns, and the moves in UCI.
    lines: Vec<(Option<i32>, i32, String)>,
}

impl Explored {
    pub fn lines(&self) -> impl Iterator<Item = (Score, &str)> {
        self.lines.iter().map(|(mate, centipawns, moves)| {
            (mate.map_or(Score::from_centipawns(*centipawns), Score::from_mate), moves.as_str())
        })
    }
}

impl Job for Explore {
    const NAME: &'static str = "explore";
    const LANE: Lane = Lane::Background;
    type Reply = Explored;

    fn run(self) -> Explored {
        let game = self.line.game().unwrap_or_default();
        let search = Search::game(&game).lines(LIVE_LINES);
        let found = EXPLORER.with_borrow_mut(|engine| match self.slice {
            0 => engine.run(search.nodes(FIRST_SLICE_NODES)),
            _ => engine.resume(search.nodes(SLICE_NODES)),
        });
        let lines =
            found.lines().map(|(score, moves)| (score.mate(), score.centipawns(), uci::write_line(moves)));
        Explored { depth: found.depth, is_final: found.is_final, lines: lines.collect() }
    }
}
