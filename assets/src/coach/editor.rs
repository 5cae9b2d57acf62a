//! Why the editor's position cannot be played.

use chess_core::rules::SetupError;

use super::{Ink, Sentence};

/// What makes an arrangement of pieces impossible.
pub fn impossible(error: SetupError) -> Sentence {
    match error {
        SetupError::NoKing(side) => say!("coach-setup-no-king", side = side),
        SetupError::ExtraKing(side) => say!("coach-setup-extra-king", side = side),
        SetupError::PawnOnBackRank(square) => {
            say!("coach-setup-pawn-on-back-rank", square = square).rings([square], Ink::Danger)
        }
        SetupError::TooManyPieces(side) => say!("coach-setup-too-many-pieces", side = side),
        SetupError::WaitingSideInCheck(side) => say!("coach-setup-waiting-side-in-check", side = side),
        SetupError::ImpossibleCheck => say!("coach-setup-impossible-check"),
    }
}
