//! Moves as the Universal Chess Interface writes them: `e2e4`, `e1g1`, `a7a8q`.
//!
//! A [`Move`] displays in this form.

use super::MoveError;
use crate::rules::{Move, Position, Role, Square};

/// Reads a legal move. Castling may also be written as the king taking its own rook.
///
/// # Errors
/// If the text is not a move, or not a legal one.
pub fn read(position: &Position, text: &str) -> Result<Move, MoveError> {
    let square = |range| text.get(range).and_then(|name: &str| name.parse::<Square>().ok());
    let (from, to) = square(0..2).zip(square(2..4)).ok_or(MoveError::Malformed)?;
    let promotion = match text.as_bytes()[4..] {
        [] => None,
        [letter] => Some(Role::from_letter(letter.into()).ok_or(MoveError::Malformed)?),
        _ => return Err(MoveError::Malformed),
    };
    let reaches = |mv: &Move| mv.to() == to || mv.rook_path().is_some_and(|(rook, _)| rook == to);
    let mut error = MoveError::Illegal;
    for &mv in position.legal_moves().iter().filter(|mv| mv.from() == from && reaches(mv)) {
        if mv.promotion() == promotion {
            return Ok(mv);
        } else if promotion.is_none() {
            error = MoveError::MissingPromotion;
        }
    }
    Err(error)
}

/// Writes moves with spaces between them.
pub fn write_line(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}
