//! A tactic on the board, with the pieces that make it.

use super::{Motif, Placed};

/// A tactic. Squares are those after the move that springs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant's comment names its fields")]
pub enum Tactic {
    /// `by` attacks both `targets`.
    Fork { by: Placed, targets: [Placed; 2] },
    /// `pinned` is attacked, and cannot leave the line from `by` to `behind`.
    Pin { by: Placed, pinned: Placed, behind: Placed },
    /// `guard` cannot take back, since `by` pins it to its `king`.
    PinnedGuard { by: Placed, guard: Placed, king: Placed },
    /// `by` attacks `front`, and takes `behind` when that has moved.
    Skewer { by: Placed, front: Placed, behind: Placed },
    /// The move uncovers the attack of `by` on `target`.
    Discovered { by: Placed, target: Placed },
    /// The move takes `guard`, which protected `target`.
    RemovesGuard { guard: Placed, target: Placed },
    /// If `guard` takes back, it no longer protects `target`.
    Overload { guard: Placed, target: Placed },
    /// `by` attacks `target`, which has no safe square.
    Trapped { by: Placed, target: Placed },
}

impl Tactic {
    /// The puzzle theme that it belongs to, if there is one.
    pub fn motif(self) -> Option<Motif> {
        match self {
            Self::Fork { .. } => Some(Motif::Fork),
            Self::Pin { .. } | Self::PinnedGuard { .. } => Some(Motif::Pin),
            Self::Skewer { .. } => Some(Motif::Skewer),
            Self::Discovered { .. } => Some(Motif::DiscoveredAttack),
            Self::RemovesGuard { .. } | Self::Overload { .. } | Self::Trapped { .. } => None,
        }
    }
}
