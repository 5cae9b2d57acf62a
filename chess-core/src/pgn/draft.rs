//! A game while it is being read: checks its tags, move numbers and moves, and keeps its first fault.

use std::collections::BTreeMap;

use super::board::Board;
use super::error::{Fault, MAX_PLIES, Problem};
use super::remark::Remark;
use super::{GameResult, PgnGame, start, word};
use crate::notation::MoveError;
use crate::rules::Color;

#[derive(Clone, Debug, Default)]
pub(super) struct Draft {
    /// By name in lower case: the line, the name as written, and the value.
    tags: BTreeMap<String, (usize, String, String)>,
    /// Set once the tags are over.
    board: Option<Board>,
    /// How far the file's numbers run ahead of the position's. A set-up game may number from anywhere.
    number_offset: Option<i64>,
    is_numbered: bool,
    /// Counts on after a fault, so that a bad game ends where a good one would.
    plies_seen: usize,
    remarks: Vec<(usize, Remark)>,
    fault: Option<Fault>,
}

impl Draft {
    pub fn has_tags(&self) -> bool {
        !self.tags.is_empty()
    }

    pub fn has_begun(&self) -> bool {
        self.board.is_some()
    }

    pub fn plies_seen(&self) -> usize {
        self.plies_seen
    }

    /// Whether the moves have had numbers, and it is time for the next.
    pub fn is_number_due(&self) -> bool {
        self.is_numbered && self.board.as_ref().is_some_and(|board| board.position().turn() == Color::White)
    }

    /// A tag's line and value, by its name in lower case.
    pub fn tag(&self, name: &str) -> Option<(usize, &str)> {
        self.tags.get(name).map(|(line, _, value)| (*line, value.trim()))
    }

    pub fn add_tag(&mut self, line: usize, name: &str, value: String) {
        // What came before a tag belongs to the file, or to the game before.
        self.remarks.clear();
        self.tags.insert(name.to_lowercase(), (line, name.to_owned(), value));
    }

    pub fn remark(&mut self, remarks: impl IntoIterator<Item = Remark>) {
        self.remarks.extend(remarks.into_iter().map(|remark| (self.plies_seen, remark)));
    }

    pub fn fail(&mut self, line: usize, problem: Problem) {
        if self.fault.is_none() {
            self.fault = Some(Fault::new(line, self.board.as_ref().map(Board::position), problem));
        }
    }

    /// Closes the tags and sets up the board.
    pub fn begin(&mut self) {
        self.board();
    }

    pub fn number(&mut self, line: usize, number: u32) {
        let offset = i64::from(number) - i64::from(self.board().position().move_number());
        self.is_numbered = true;
        if *self.number_offset.get_or_insert(offset) != offset {
            self.fail(line, Problem::Numbered(number));
        }
    }

    /// Plays the move that `text` is or starts with, and returns its length.
    pub fn play(&mut self, line: usize, text: &str, after_number: bool) -> usize {
        let played = self.next_ply(line).map_or(Ok(text.len()), |board| board.play(line, text, after_number));
        played.unwrap_or_else(|mut fault| {
            if matches!(fault.problem, Problem::Move(_, MoveError::Illegal)) && self.is_lost_castling(text) {
                fault.problem = Problem::StrangeCastling(text.into());
            }
            self.fault = Some(fault);
            text.len()
        })
    }

    pub fn pass(&mut self, line: usize) {
        if let Some(Err(fault)) = self.next_ply(line).map(|board| board.pass(line)) {
            self.fault = Some(fault);
        }
    }

    /// Counts a ply. After a fault, there is no board to play it on.
    fn next_ply(&mut self, line: usize) -> Option<&mut Board> {
        self.begin();
        self.plies_seen += 1;
        if self.plies_seen > MAX_PLIES {
            self.fail(line, Problem::TooLong);
        }
        self.board.as_mut().filter(|_| self.fault.is_none())
    }

    fn is_lost_castling(&self, text: &str) -> bool {
        let set_up = self.tag("fen").zip(self.board.as_ref());
        word::is_castling(word::unmarked(text))
            && set_up.is_some_and(|((_, fen), board)| start::lost_castling(fen, &board.start))
    }

    /// The result that the tags give.
    pub fn tagged_result(&self) -> GameResult {
        self.tag("result")
            .and_then(|(_, value)| word::result(value))
            .map_or(GameResult::Unknown, |found| found.0)
    }

    /// `ending` is the result after the moves, with its line.
    pub fn finish(mut self, ending: Option<(usize, GameResult)>) -> Result<PgnGame, Fault> {
        self.begin();
        let result = match (self.tagged_result(), ending) {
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
        let is_standard = ["event", "white", "result"].iter().any(|name| self.tags.contains_key(*name));
        let board = self.board.expect("it was set up above");
        let (start, (line, letters)) = (board.start.clone(), board.into_line(is_standard)?);
        let tags = self.tags.into_values().map(|(_, name, value)| (name, value)).collect();
        Ok(PgnGame { tags, start, line, letters, remarks: self.remarks, result })
    }

    fn board(&mut self) -> &mut Board {
        if self.board.is_none() {
            let set_up = start::set_up(self.tag("variant"), self.tag("setup"), self.tag("fen"));
            let set_up = set_up.unwrap_or_else(|(line, problem)| {
                self.fail(line, problem);
                None
            });
            self.number_offset = set_up.is_none().then_some(0);
            self.board = Some(Board::new(set_up.unwrap_or_default()));
        }
        self.board.as_mut().expect("it was set up above")
    }
}
