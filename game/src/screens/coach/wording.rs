//! How the coach words and colours moves.

use chess_core::notation::san;
use chess_core::review::Label;
use chess_core::rules::{Color, Move, Position};

use crate::scene::Rgba;
use crate::ui::theme;

pub const BETTER_ARROW: Rgba = Rgba::hex(0x1FA85A).alpha(0.9);
pub const THREAT_ARROW: Rgba = Rgba::hex(0xE0364E).alpha(0.9);
pub const SUGGESTION_ARROW: Rgba = Rgba::hex(0x2F7DE0).alpha(0.8);

/// The sign that follows a move with this label, and its colour.
pub fn mark(label: Label) -> Option<(&'static str, Rgba)> {
    match label {
        Label::Good => None,
        Label::Inaccuracy => Some(("?!", Rgba::hex(0x8FB8F5))),
        Label::Mistake => Some(("?", Rgba::hex(0xF5A04A))),
        Label::Blunder => Some(("??", theme::DANGER.mix(Rgba::WHITE, 0.12))),
    }
}

/// What follows a move in a headline.
pub fn verdict(label: Label) -> &'static str {
    match label {
        Label::Good => "is good",
        Label::Inaccuracy => "is an inaccuracy",
        Label::Mistake => "is a mistake",
        Label::Blunder => "is a blunder",
    }
}

/// `12. Nf3` or `12… Nf6`.
pub fn numbered(position: &Position, mv: Move) -> String {
    let dots = if position.turn() == Color::White { "." } else { "…" };
    format!("{}{dots} {}", position.move_number(), san::write(position, mv))
}

/// The first moves of a line, with spaces between them.
pub fn line(position: &Position, moves: &[Move], most: usize) -> String {
    let mut position = position.clone();
    let mut written = Vec::new();
    for &mv in moves.iter().take(most) {
        written.push(san::write(&position, mv));
        position.play(mv);
    }
    written.join(" ")
}

/// A move for someone who does not read notation: "knight takes e4".
pub fn spoken(mv: Move) -> String {
    match mv.rook_path() {
        Some(_) => "castling".to_owned(),
        None => format!("{} {} {}", mv.role(), if mv.is_capture() { "takes" } else { "to" }, mv.to()),
    }
}
