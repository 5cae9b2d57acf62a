//! Help at the board: why a move is refused, where a piece may be premoved, and what is in danger.
//!
//! None of it searches, so all of it is quick enough to ask within a frame.

mod guard;
mod premove;
mod refusal;

pub use guard::{Danger, danger, hanging_pieces};
pub use premove::premove_targets;
pub use refusal::{Refusal, refusal};
