//! How the analysis board is saved, with the earlier ones that the player has worked on.

use chess_core::pgn::{self, GameResult, PgnGame, Reader};
use chess_core::rules::{Color, Move, Position};
use chess_core::tree::{Tree, TreeError};
use nanoserde::{DeJson, SerJson};

use crate::Kind;
use crate::Shared;
use crate::profile::Day;
use crate::record::Side;

/// Parts are written in the order of their names, so a board is here before another takes its place.
const EARLIER: &str = "analyses";

pub struct Board {
    pub tree: Tree,
    pub tags: Vec<(String, String)>,
    pub result: GameResult,
    /// The side that sits nearest.
    pub seat: Color,
}

impl Default for Board {
    fn default() -> Board {
        Board::of(Tree::default())
    }
}

impl Board {
    pub fn of(tree: Tree) -> Board {
        Board { seat: tree.position().turn(), tree, tags: Vec::new(), result: GameResult::Unknown }
    }

    /// At `start`, with `line` ready to step through.
    pub fn with_line(start: &Position, line: &[Move]) -> Board {
        let mut tree = Tree::new(start.clone());
        _ = line.iter().try_for_each(|&mv| tree.play(mv).map(drop));
        tree.go_to(Tree::ROOT);
        Board::of(tree)
    }

    /// At the game's start.
    pub fn read(game: &PgnGame) -> Result<Board, TreeError> {
        let mut tree = game.tree()?;
        tree.go_to(Tree::ROOT);
        let tags = game.tags().map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
        Ok(Board { tags, result: game.result(), ..Board::of(tree) })
    }

    pub fn pgn(&self) -> String {
        let tags: Vec<_> = self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect();
        pgn::write_tree(&tags, &self.tree, self.result)
    }
}

#[derive(Default, SerJson, DeJson)]
#[nserde(default)]
pub struct Shelved {
    /// When it was put up.
    pub day: Day,
    pub(super) pgn: String,
    path: Vec<usize>,
    seat: Side,
    pub(super) draft: String,
    pub(super) is_worked_on: bool,
}

impl Shelved {
    pub(super) fn of(board: &Board, day: Day, is_worked_on: bool) -> Shelved {
        Shelved { day, pgn: board.pgn(), is_worked_on, ..Shelved::default() }
    }

    pub(super) fn current(shared: &Shared) -> Shelved {
        let new = || Shelved::of(&Board::default(), shared.today(), false);
        shared.saves.activity(Kind::Analysis.name()).unwrap_or_else(new)
    }

    pub(super) fn keep_as_current(&self, shared: &mut Shared) {
        shared.saves.put_activity(Kind::Analysis.name(), self);
    }

    pub(super) fn follow(&mut self, board: &Board) {
        (self.path, self.seat) = (board.tree.path(), board.seat.into());
    }

    pub fn game(&self) -> Option<PgnGame> {
        Reader::new(self.pgn.as_bytes()).ok()?.next()?.ok()
    }

    pub(super) fn board(&self) -> Option<Board> {
        let mut board = Board { seat: self.seat.into(), ..Board::read(&self.game()?).ok()? };
        board.tree.follow(&self.path);
        Some(board)
    }
}

/// The latest first.
pub fn earlier_boards(shared: &Shared) -> Vec<Shelved> {
    shared.saves.activity(EARLIER).unwrap_or_default()
}

pub(super) fn add(shared: &mut Shared, board: Shelved) {
    let all: Vec<_> = [board].into_iter().chain(earlier_boards(shared)).collect();
    shared.saves.put_activity(EARLIER, &all);
}

pub(super) fn remove(shared: &mut Shared, place: usize) -> Option<()> {
    let mut all = earlier_boards(shared);
    (place < all.len()).then(|| {
        all.remove(place);
        shared.saves.put_activity(EARLIER, &all);
    })
}
