//! Why the gacha says no.

use crate::{Gems, Shards};

/// Why a pull or a craft did not happen. Nothing was spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// This many more are needed.
    NeedGems(Gems),
    /// This many more are needed.
    NeedShards(Shards),
    /// Another copy would add nothing.
    FullyFinished,
}

/// For developers. A player is told in the game's own messages.
impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "refused: {self:?}")
    }
}

impl std::error::Error for Refusal {}
