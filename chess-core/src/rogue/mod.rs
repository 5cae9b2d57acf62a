//! Rogue Pawn.
