//! Pieces, moves, and why a move is refused.

use assets::messages;
use assets::{cast, tr};
use chess_core::advice::{Danger, Refusal};
use chess_core::bot::Bot;
use chess_core::notation::san;
use chess_core::openings;
use chess_core::rules::{Color, Game, Move, Position, Role};
use chess_core::tree::{self, TreeError};
use model::record::Name;

pub fn piece(piece: Role) -> String {
    tr!("piece", piece = piece)
}

pub fn side(side: Color) -> String {
    tr!("side", side = side)
}

pub fn name(name: &Name) -> String {
    match name {
        Name::You => tr!("you"),
        Name::Bot(id) => Bot::named(id).map_or_else(|| id.clone(), cast::name),
        Name::Side(color) => side((*color).into()),
        Name::Given(name) => name.clone(),
    }
}

pub fn opening(game: &Game) -> Option<String> {
    opening_message(openings::name(game)?)
}

/// Its name without that of its variation.
pub fn opening_family(game: &Game) -> Option<String> {
    opening_message(openings::name(game)?.split([':', ',']).next()?)
}

fn opening_message(name: &str) -> Option<String> {
    let plain = name.to_lowercase().replace('\'', "");
    let parts: Vec<&str> =
        plain.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|part| !part.is_empty()).collect();
    messages::named(&format!("opening-{}", parts.join("-")))
}

/// `12. Nf3` or `12… Nf6`.
pub fn numbered(position: &Position, mv: Move) -> String {
    let dots = if position.turn() == Color::White { "." } else { "…" };
    format!("{}{dots} {}", position.move_number(), notation(position, mv))
}

/// The first moves of a line in notation, with spaces between them.
pub fn line(position: &Position, moves: &[Move], most: usize) -> String {
    let mut position = position.clone();
    let write = |&mv: &Move| (notation(&position, mv), position.play(mv)).0;
    moves.iter().take(most).map(write).collect::<Vec<_>>().join(" ")
}

/// In the letters of the player's language.
pub fn notation(position: &Position, mv: Move) -> String {
    messages::language().letters().write(&san::write(position, mv))
}

pub fn tree_error(error: TreeError) -> String {
    match error {
        TreeError::Illegal | TreeError::NoSuchMove => tr!("analysis-no-such-move"),
        TreeError::TooLong => tr!("analysis-too-long", moves = tree::MAX_DEPTH / 2),
        TreeError::TooLarge => tr!("analysis-too-large", moves = tree::MAX_MOVES / 2),
        TreeError::TooNested => tr!("analysis-too-nested", limit = tree::MAX_NESTING),
    }
}

pub fn danger(danger: Danger) -> String {
    match danger {
        Danger::AllowsMate(_) => tr!("move-allows-mate"),
        Danger::DropsPiece(reply) => {
            tr!("move-drops-piece", piece = reply.captured().unwrap_or(Role::Pawn), square = reply.to())
        }
    }
}

pub fn illegal(refusal: Refusal) -> String {
    match refusal {
        Refusal::NoPiece => tr!("illegal-no-piece"),
        Refusal::NotYourPiece => tr!("illegal-not-yours"),
        Refusal::OwnPieceThere => tr!("illegal-own-piece"),
        Refusal::NotHowItMoves(Role::Pawn) => tr!("illegal-pawn"),
        Refusal::NotHowItMoves(Role::Knight) => tr!("illegal-knight"),
        Refusal::NotHowItMoves(Role::Bishop) => tr!("illegal-bishop"),
        Refusal::NotHowItMoves(Role::Rook) => tr!("illegal-rook"),
        Refusal::NotHowItMoves(Role::Queen) => tr!("illegal-queen"),
        Refusal::NotHowItMoves(Role::King) => tr!("illegal-king"),
        Refusal::PathBlocked(_) => tr!("illegal-blocked"),
        Refusal::PawnBlocked => tr!("illegal-pawn-blocked"),
        Refusal::NothingToTake => tr!("illegal-nothing-to-take"),
        Refusal::Pinned { role, .. } => tr!("illegal-pinned", piece = role),
        Refusal::MustAnswerCheck(_) => tr!("illegal-still-in-check"),
        Refusal::KingWouldBeAttacked(_) => tr!("illegal-into-check"),
        Refusal::CastlingRightLost => tr!("illegal-castling-right"),
        Refusal::CastlingBlocked(_) => tr!("illegal-castling-blocked"),
        Refusal::CastlingOutOfCheck(_) => tr!("illegal-castling-in-check"),
        Refusal::CastlingThroughCheck(_) => tr!("illegal-castling-across"),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_opening_has_a_message_with_its_name() {
        for opening in chess_core::openings::all() {
            let family = opening.name().split([':', ',']).next().unwrap();
            assert!(super::opening_message(family).is_some(), "{family}");
            assert_eq!(super::opening_message(opening.name()).as_deref(), Some(opening.name()));
        }
    }
}
