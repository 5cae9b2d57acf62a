//! How the coach words and colours moves.

use chess_core::notation::san;
use chess_core::review::Label;
use chess_core::rules::{Color, Move, Position};

use crate::scene::Rgba;
use crate::ui::theme;

/// The sign that follows a move with this label, and its colour.
pub fn mark(label: Label) -> Option<(&'static str, Rgba)> {
    match label {
        Label::Good => None,
        Label::Inaccuracy => Some(("?!", Rgba::hex(0x8FB8F5))),
        Label::Mistake => Some(("?", Rgba::hex(0xF5A04A))),
        Label::Blunder => Some(("??", theme::DANGER.mix(Rgba::WHITE, 0.12))),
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

/// A move for someone who does not read notation: "knight takes pawn".
pub fn spoken(mv: Move) -> String {
    match (mv.promotion(), mv.captured()) {
        _ if mv.rook_path().is_some() => "castling".to_owned(),
        (Some(role), _) => format!("pawn becomes a {role}"),
        (_, Some(taken)) => format!("{} takes {taken}", mv.role()),
        _ => format!("{} to {}", mv.role(), mv.to()),
    }
}

/// A result as PGN writes it, in words.
pub fn result(written: &str) -> &'static str {
    match written {
        "1-0" => "White won",
        "0-1" => "Black won",
        "1/2-1/2" => "Drawn",
        _ => "Unfinished",
    }
}
