//! The words after `go`.

use std::time::Duration;

use chess_core::engine::TimeBudget;
use chess_core::rules::Color;

use crate::position::is_meant_as_move;

/// How long to think when `go` gives no limit and does not say `infinite`.
const DEFAULT_TIME: Duration = Duration::from_secs(2);
/// Reductions can hide a mate until the search is this many plies deep for each of its moves.
const DEPTH_PER_MATING_MOVE: u8 = 6;

const KEYS: [&str; 10] =
    ["wtime", "btime", "winc", "binc", "movestogo", "movetime", "nodes", "depth", "mate", "searchmoves"];

/// Clocks and increments are White's, then Black's.
#[derive(Default)]
pub struct Limits {
    clocks: [Option<Duration>; 2],
    increments: [Duration; 2],
    moves_to_go: Option<u32>,
    move_time: Option<Duration>,
    depth: Option<u8>,
    pub nodes: Option<u64>,
    pub mate: Option<u8>,
    pub is_infinite: bool,
    pub is_ponder: bool,
    pub search_moves: Vec<String>,
}

pub fn is_number(word: &str) -> bool {
    word.parse::<f64>().is_ok_and(f64::is_finite)
}

impl Limits {
    pub fn parse(words: &[&str]) -> Limits {
        let (is_infinite, is_ponder) = (words.contains(&"infinite"), words.contains(&"ponder"));
        let mut limits = Limits { is_infinite, is_ponder, ..Limits::default() };
        for phrase in words.chunk_by(|_, next| !KEYS.contains(next)) {
            let (key, values) = (phrase[0], phrase[1..].iter().copied());
            if key == "searchmoves" {
                limits.search_moves.extend(values.filter(|word| is_meant_as_move(word)).map(str::to_owned));
            } else if let Some(number) =
                values.filter(|word| is_number(word)).find_map(|word| word.parse().ok())
            {
                limits.set(key, number);
            }
        }
        limits
    }

    /// The casts saturate: some GUIs send a negative time once a flag has fallen.
    fn set(&mut self, key: &str, number: f64) {
        let time = Duration::from_millis(number as u64);
        match key {
            "wtime" | "btime" => self.clocks[usize::from(key == "btime")] = Some(time),
            "winc" | "binc" => self.increments[usize::from(key == "binc")] = time,
            "movestogo" => self.moves_to_go = Some(number as u32).filter(|&moves| moves > 0),
            "movetime" => self.move_time = Some(time),
            "nodes" => self.nodes = Some(number as u64),
            "depth" => self.depth = Some(number as u8),
            "mate" => self.mate = Some(number as u8).filter(|&moves| moves > 0),
            _ => {}
        }
    }

    pub fn depth(&self) -> Option<u8> {
        self.depth.or(self.mate.map(|moves| moves.saturating_mul(DEPTH_PER_MATING_MOVE)))
    }

    pub fn budget(&self, side: Color) -> Option<TimeBudget> {
        let on_clock = |left| TimeBudget::on_clock(left, self.increments[side.index()], self.moves_to_go);
        let is_open = self.nodes.is_none() && self.depth().is_none();
        let given = self.move_time.map(TimeBudget::fixed).or(self.clocks[side.index()].map(on_clock));
        given.or(is_open.then(|| TimeBudget::fixed(DEFAULT_TIME))).filter(|_| !self.is_infinite)
    }
}
