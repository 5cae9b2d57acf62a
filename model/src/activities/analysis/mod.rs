//! The analysis board: a tree of moves with the player's notes, the engine's view of it, and a position editor.

mod editor;
mod insight;
mod shelf;

use chess_core::rules::{Move, Position, Setup};
use chess_core::tree::{NodeId, Notes, Shape, Tree, TreeError};

use super::Activity;
use crate::{Refusal, Shared};
pub use editor::Edit;
pub use insight::{Insight, LiveLine, Sought};
pub use shelf::{Board, Shelved, earlier_boards};

/// In characters, for a comment that is written here.
pub const LONGEST_COMMENT: usize = 500;
/// PGN's first six glyphs judge the move, and a move has one of them at most.
const VERDICTS: std::ops::RangeInclusive<u8> = 1..=6;

#[derive(Clone, Debug)]
pub enum Command {
    Play(Move),
    GoTo(NodeId),
    Back,
    Forward,
    Flip,
    ToggleThreat,
    /// Each of the next five is about the move on the board.
    Comment(String),
    ToggleGlyph(u8),
    ToggleShape(Shape),
    MakeMainLine,
    DeleteMove,
    OpenEditor,
    Edit(Edit),
    /// Begins a new board from the editor's position.
    AcceptEdit,
    CancelEdit,
    NewBoard,
    /// Puts up a copy of one of the [`earlier_boards`], by its place among them.
    Reopen(usize),
    DeleteEarlier(usize),
}

#[derive(Clone, Debug)]
pub enum Event {
    /// With the position that the move was made in.
    Stepped(Position, Move),
    /// Another board is up, and whether the last one was put among the earlier boards.
    Replaced(bool),
}

pub struct Analysis {
    pub board: Board,
    /// The position in the editor, while that is open.
    pub draft: Option<Setup>,
    pub insight: Insight,
    /// It rises whenever the tree changes.
    pub revision: u64,
    saved: Shelved,
}

impl Analysis {
    /// With no new board, it is the one that was left.
    pub(crate) fn open(shared: &mut Shared, new: Option<Board>) -> Analysis {
        let saved = Shelved::current(shared);
        let (board, draft) = (saved.board().unwrap_or_default(), editor::read(&saved.draft));
        let mut analysis = Analysis { insight: Insight::of(&board.tree), board, draft, revision: 0, saved };
        if let Some(board) = new {
            analysis.replace(shared, board, false);
        }
        analysis
    }

    pub fn tree(&self) -> &Tree {
        &self.board.tree
    }

    pub(crate) fn apply(&mut self, shared: &mut Shared, command: Command) -> Result<(), Refusal> {
        let (here, before) = (self.tree().current(), self.tree().position().clone());
        let tree = &mut self.board.tree;
        match command {
            Command::Play(mv) => {
                let is_known = |&child: &NodeId| tree.node(child).is_some_and(|node| node.mv() == Some(mv));
                let is_new = !tree.node(here).is_some_and(|node| node.children().iter().any(is_known));
                tree.play(mv).map_err(Refusal::Tree)?;
                self.note_change(is_new);
            }
            Command::GoTo(id) => _ = tree.go_to(id),
            Command::Back => _ = tree.back(),
            Command::Forward => _ = tree.forward(),
            Command::Flip => self.board.seat = !self.board.seat,
            Command::ToggleThreat => self.insight.toggle_threat(),
            Command::Comment(text) => self.annotate(|notes| notes.comment = text.trim().to_owned())?,
            Command::ToggleGlyph(glyph) => self.annotate(|notes| toggle_glyph(notes, glyph))?,
            Command::ToggleShape(shape) => self.annotate(|notes| notes.toggle(shape))?,
            Command::MakeMainLine => self.reshape(Tree::make_main_line)?,
            Command::DeleteMove => self.reshape(Tree::delete)?,
            Command::OpenEditor => self.draft = Some(Setup::from(&before)),
            Command::Edit(edit) => edit.apply(self.draft.as_mut().ok_or(Refusal::NotNow)?),
            Command::CancelEdit => self.draft = None,
            Command::AcceptEdit => {
                let start =
                    self.draft.as_ref().and_then(|draft| draft.validate().ok()).ok_or(Refusal::NotNow)?;
                self.replace(shared, Board { seat: self.board.seat, ..Board::of(Tree::new(start)) }, true);
            }
            Command::NewBoard => self.replace(shared, Board::default(), false),
            Command::Reopen(place) => {
                let board =
                    earlier_boards(shared).get(place).and_then(Shelved::board).ok_or(Refusal::NotNow)?;
                self.replace(shared, board, false);
            }
            Command::DeleteEarlier(place) => shelf::remove(shared, place).ok_or(Refusal::NotNow)?,
        }
        self.follow(shared, here, before);
        Ok(())
    }

    fn annotate(&mut self, change: impl FnOnce(&mut Notes)) -> Result<(), Refusal> {
        let here = self.tree().current();
        change(self.board.tree.notes_mut(here).ok_or(Refusal::NotNow)?);
        self.note_change(true);
        Ok(())
    }

    fn reshape(&mut self, change: fn(&mut Tree, NodeId) -> Result<(), TreeError>) -> Result<(), Refusal> {
        let here = self.tree().current();
        change(&mut self.board.tree, here).map_err(Refusal::Tree)?;
        self.note_change(true);
        Ok(())
    }

    fn note_change(&mut self, has_changed: bool) {
        if has_changed {
            (self.saved.pgn, self.saved.is_worked_on) = (self.board.pgn(), true);
            self.revision += 1;
        }
    }

    /// A board that the player has worked on is never lost to another.
    fn replace(&mut self, shared: &mut Shared, board: Board, is_worked_on: bool) {
        let is_shelved = self.saved.is_worked_on;
        if is_shelved {
            shelf::add(shared, std::mem::take(&mut self.saved));
        }
        self.saved = Shelved::of(&board, shared.today(), is_worked_on);
        (self.insight, self.board, self.draft) = (Insight::of(&board.tree), board, None);
        self.revision += 1;
        self.save(shared);
        shared.emit(Event::Replaced(is_shelved));
    }

    /// Catches up with wherever a command has led from `earlier`.
    fn follow(&mut self, shared: &mut Shared, earlier: NodeId, before: Position) {
        let tree = &self.board.tree;
        let step = tree
            .node(tree.current())
            .filter(|node| node.parent() == Some(earlier))
            .and_then(|node| node.mv());
        if self.insight.follow(tree) {
            step.into_iter().for_each(|mv| shared.emit(Event::Stepped(before.clone(), mv)));
        }
        self.save(shared);
    }

    fn save(&mut self, shared: &mut Shared) {
        self.saved.follow(&self.board);
        self.saved.draft = self.draft.as_ref().map(editor::write).unwrap_or_default();
        self.saved.keep_as_current(shared);
    }
}

fn toggle_glyph(notes: &mut Notes, glyph: u8) {
    let was_there = notes.glyphs.contains(&glyph);
    notes.glyphs.retain(|old| !VERDICTS.contains(old));
    if !was_there {
        notes.glyphs.insert(0, glyph);
    }
}

impl Activity for Analysis {
    fn work(&mut self, shared: &mut Shared) {
        if self.draft.is_none() && !shared.is_hidden {
            self.insight.work(&mut shared.jobs);
        }
    }
}
