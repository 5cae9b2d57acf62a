//! A game while it is being read: checks its tags, move numbers and moves, and keeps its first fault.

use std::collections::BTreeMap;

use super::error::{Fault, Problem};
use super::game::after_pass;
use super::{GameResult, PgnGame, word};
use crate::notation::{fen, san};
use crate::rules::{Move, Position};

const STANDARD_CHESS: [&str; 8] =
    ["", "?", "standard", "chess", "normal", "classical", "fromposition", "standardchess"];

#[derive(Default)]
pub(super) struct Draft {
    /// By name in lower case: the line, the name as written, and the value.
    tags: BTreeMap<String, (usize, String, String)>,
    /// Set once the tags are over.
    board: Option<Board>,
    /// Counts on after a fault, so that a bad game ends where a good one would.
    plies_seen: usize,
    fault: Option<Fault>,
}

struct Board {
    start: Position,
    position: Position,
    line: Vec<Option<Move>>,
    /// How far the file's numbers run ahead of the position's. A set-up game may number from anywhere.
    number_offset: Option<i64>,
}

impl Draft {
    pub fn has_tags(&self) -> bool {
        !self.tags.is_empty()
    }

    pub fn has_tag(&self, name: &str) -> bool {
        self.tags.contains_key(&name.to_lowercase())
    }

    pub fn has_begun(&self) -> bool {
        self.board.is_some()
    }

    pub fn plies_seen(&self) -> usize {
        self.plies_seen
    }

    pub fn add_tag(&mut self, line: usize, name: &str, value: String) {
        self.tags.insert(name.to_lowercase(), (line, name.to_owned(), value));
    }

    pub fn fail(&mut self, line: usize, problem: Problem) {
        if self.fault.is_none() {
            self.fault = Some(Fault::new(line, self.board.as_ref().map(|board| &board.position), problem));
        }
    }

    /// Closes the tags and sets up the board.
    pub fn begin(&mut self) {
        self.board();
    }

    pub fn number(&mut self, line: usize, number: u32) {
        let board = self.board();
        let offset = i64::from(number) - i64::from(board.position.move_number());
        if *board.number_offset.get_or_insert(offset) != offset {
            self.fail(line, Problem::Numbered(number));
        }
    }

    pub fn play(&mut self, line: usize, text: &str) {
        self.advance(line, |position| match san::read(position, word::unmarked(text)) {
            Ok(mv) => Ok((Some(mv), position.after(mv))),
            Err(why) => Err(Problem::Move(text.into(), why)),
        });
    }

    pub fn pass(&mut self, line: usize) {
        self.advance(line, |position| Ok((None, after_pass(position).ok_or(Problem::PassInCheck)?)));
    }

    fn advance(
        &mut self,
        line: usize,
        step: impl Fn(&Position) -> Result<(Option<Move>, Position), Problem>,
    ) {
        self.plies_seen += 1;
        if self.fault.is_some() && self.has_begun() {
            return;
        }
        let board = self.board();
        match step(&board.position) {
            Ok((ply, next)) => {
                board.line.push(ply);
                board.position = next;
            }
            Err(problem) => self.fail(line, problem),
        }
    }

    /// `ending` is the result after the moves, with its line.
    pub fn finish(mut self, ending: Option<(usize, GameResult)>) -> Result<PgnGame, Fault> {
        self.begin();
        let tagged = self.tag("result").and_then(|(_, value)| word::result(value)).map(|(result, _)| result);
        let result = match (tagged.unwrap_or(GameResult::Unknown), ending) {
            (GameResult::Unknown, Some((_, result))) | (result, None | Some((_, GameResult::Unknown))) => {
                result
            }
            (tagged, Some((line, ended))) => {
                if tagged != ended {
                    self.fail(line, Problem::Results(tagged, ended));
                }
                tagged
            }
        };
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        let Board { start, line, .. } = self.board.expect("it was set up above");
        let tags = self.tags.into_values().map(|(_, name, value)| (name, value)).collect();
        Ok(PgnGame { tags, start, line, result })
    }

    fn tag(&self, name: &str) -> Option<(usize, &str)> {
        self.tags.get(name).map(|(line, _, value)| (*line, value.trim()))
    }

    fn board(&mut self) -> &mut Board {
        let board = self.board.take().unwrap_or_else(|| {
            let set_up = self.set_up().unwrap_or_else(|(line, problem)| {
                self.fail(line, problem);
                None
            });
            let number_offset = set_up.is_none().then_some(0);
            let start = set_up.unwrap_or_default();
            Board { position: start.clone(), start, line: Vec::new(), number_offset }
        });
        self.board.insert(board)
    }

    fn set_up(&self) -> Result<Option<Position>, (usize, Problem)> {
        if let Some((line, name)) = self.tag("variant") {
            let key = name.to_lowercase().replace([' ', '-', '_'], "");
            if !STANDARD_CHESS.contains(&key.as_str()) {
                return Err((line, Problem::Variant(name.into())));
            }
        }
        match (self.tag("fen").filter(|(_, text)| !text.is_empty()), self.tag("setup")) {
            (Some((line, text)), _) => fen::read(text).map(Some).map_err(|why| (line, Problem::Fen(why))),
            (None, Some((line, "1"))) => Err((line, Problem::MissingFen)),
            (None, _) => Ok(None),
        }
    }
}
