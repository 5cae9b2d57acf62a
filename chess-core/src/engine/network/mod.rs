//! The network that evaluates positions, and what its trainer must agree with it on.
//!
//! Each side sees the board from its own end, as one input for each piece on its square. The two views go
//! through the same hidden layer, are clipped and squared, and are weighed by an output layer that depends
//! on how many pieces are left. The network corrects a plain count of material, so that the count still
//! orders positions more lopsided than any that it was trained on.

mod accumulator;
mod vectors;
mod weights;

pub(super) use accumulator::Network;
pub use vectors::VectorPath;
pub use weights::Weights;

/// One for each of twelve kinds of piece on each square.
pub const INPUTS: usize = 12 * 64;
/// The width of each side's hidden layer.
pub const HIDDEN: usize = 256;
/// How many output layers there are to choose from.
pub const STAGES: usize = 8;
/// The integer that stands for 1 in the hidden layer.
pub const HIDDEN_ONE: i16 = 255;
/// The integer that stands for 1 in an output weight.
pub const OUTPUT_ONE: i16 = 64;
/// The largest output weight whose product with [`HIDDEN_ONE`] fits in 16 bits.
pub const OUTPUT_LIMIT: i16 = 127;
/// The centipawns that an output of 1 stands for.
pub const OUTPUT_CENTIPAWNS: i32 = 300;
/// What each kind of piece counts before the network has its say.
pub const MATERIAL: [i32; 12] = [70, 230, 240, 380, 720, 0, -70, -230, -240, -380, -720, 0];

/// The input for a piece. Kinds 0 to 5 are the viewer's pawn to king, and 6 to 11 the opponent's. Squares
/// count from the viewer's end, and are mirrored so that the viewer's king is on the queen's wing.
#[inline]
pub fn input(kind: usize, square: usize, king: usize) -> usize {
    kind * 64 + (square ^ if king & 4 == 0 { 0 } else { 7 })
}

/// Which output layer judges a position with so many pieces, kings included.
#[inline]
pub fn stage(pieces: usize) -> usize {
    (pieces.saturating_sub(1) / 4).min(STAGES - 1)
}
