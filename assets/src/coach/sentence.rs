//! One sentence, with the arrows and rings that point out what it names.

use chess_core::rules::{Move, MoveKind, Square, Wing};

use crate::tr;

/// A whole sentence in the current language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sentence {
    /// The message that it came from.
    pub id: &'static str,
    /// Its words.
    pub text: String,
    /// What to draw on the board while it is shown.
    pub marks: Vec<Mark>,
}

/// Something drawn on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A move, from one square to another.
    Move(Square, Square, Ink),
    /// An attack or a protection, from one square to another. It is no move, and should look lighter.
    Aim(Square, Square, Ink),
    /// A piece or a square.
    Ring(Square, Ink),
}

/// What a mark means, which decides its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// What is wrong, or what the other side can do.
    Danger,
    /// What a good move does.
    Good,
}

impl Sentence {
    pub(super) fn arrow(mut self, mv: Move, ink: Ink) -> Self {
        self.marks.push(Mark::Move(mv.from(), mv.to(), ink));
        self
    }

    pub(super) fn aim(mut self, from: Square, to: Square, ink: Ink) -> Self {
        self.marks.push(Mark::Aim(from, to, ink));
        self
    }

    pub(super) fn rings(mut self, squares: impl IntoIterator<Item = Square>, ink: Ink) -> Self {
        self.marks.extend(squares.into_iter().map(|square| Mark::Ring(square, ink)));
        self
    }
}

/// A move as players say it aloud, for someone who reads no notation: "knight to f3".
pub fn move_name(mv: Move) -> String {
    let (piece, square) = (mv.role(), mv.to());
    match (mv.kind(), mv.promotion(), mv.is_capture()) {
        (MoveKind::Castle(Wing::King), ..) => tr!("coach-move-castle-short"),
        (MoveKind::Castle(Wing::Queen), ..) => tr!("coach-move-castle-long"),
        (MoveKind::EnPassant, ..) => tr!("coach-move-en-passant", square = square),
        (_, Some(piece), false) => tr!("coach-move-promote", piece = piece, square = square),
        (_, Some(piece), true) => tr!("coach-move-take-and-promote", piece = piece, square = square),
        (_, None, true) => tr!("coach-move-take", piece = piece, square = square),
        (_, None, false) => tr!("coach-move", piece = piece, square = square),
    }
}
