//! The ways to make a shape. Most are methods of [`Detail`], which decides how finely curves are divided.

mod clay;
mod cut;
mod facet;
mod lathe;
mod nets;
mod outline;
mod slab;
mod tube;

pub use clay::Clay;
pub use facet::{crystal, loft, shard};
pub use outline::Knot;
pub use tube::{Bead, bezier};

/// How closely a mesh follows its curves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Detail {
    /// Light enough for a full board.
    Board,
    /// For a piece that fills the screen.
    Close,
}

impl Detail {
    /// The number of straight steps that stay near enough to an arc.
    pub(super) fn steps(self, radius: f32, radians: f32) -> usize {
        let tolerance = self.pick(0.004, 0.0004);
        ((radians * (radius / (8.0 * tolerance)).sqrt()).ceil() as usize).max(1)
    }

    pub(super) fn pick<T>(self, board: T, close: T) -> T {
        match self {
            Detail::Board => board,
            Detail::Close => close,
        }
    }
}
