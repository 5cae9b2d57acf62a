//! Why the gacha says no.

use std::error::Error;
use std::fmt;

use crate::{Gems, Shards};

/// Why a pull or a craft did not happen. Nothing was spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// This many more are needed.
    NeedGems(Gems),
    /// This many more are needed.
    NeedShards(Shards),
    /// Another copy would add nothing.
    FullyFinished,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NeedGems(Gems(1)) => f.write_str("You need 1 more gem."),
            Self::NeedGems(gems) => write!(f, "You need {gems} more gems."),
            Self::NeedShards(shards) => write!(f, "You need {shards} more shards."),
            Self::FullyFinished => f.write_str("This skin already has every finish."),
        }
    }
}

impl Error for Refusal {}
