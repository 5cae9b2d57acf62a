//! Why text is not a move.

use std::fmt;

/// Why text could not be read as a move. It displays as the end of a sentence that begins with the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    /// The text does not have the form of a move.
    Malformed,
    /// No legal move fits.
    Illegal,
    /// Several legal moves fit.
    Ambiguous,
    /// It fits a pawn in English, and a piece in another language.
    ForeignLetter,
    /// A pawn reaches the last rank and the text names no piece.
    MissingPromotion,
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            MoveError::Malformed => "is not a chess move",
            MoveError::Illegal => "is illegal in this position",
            MoveError::Ambiguous => "is ambiguous: more than one piece can go there",
            MoveError::ForeignLetter => {
                "could name a piece in another language; use the English piece letters K, Q, R, B and N"
            }
            MoveError::MissingPromotion => "does not say what the pawn becomes",
        })
    }
}

impl std::error::Error for MoveError {}
