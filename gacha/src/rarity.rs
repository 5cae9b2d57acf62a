//! How rare a skin is.

use crate::Shards;

/// How rare a skin is. Rarer compares as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rarity {
    /// 3★.
    Three,
    /// 4★.
    Four,
    /// 5★.
    Five,
}

impl Rarity {
    /// From the commonest to the rarest.
    pub const ALL: [Self; 3] = [Self::Three, Self::Four, Self::Five];

    /// 3, 4 or 5.
    pub const fn stars(self) -> u8 {
        self as u8 + 3
    }

    /// The rarity with that many stars, if there is one.
    pub fn from_stars(stars: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|rarity| rarity.stars() == stars)
    }

    /// What a duplicate gives.
    pub const fn duplicate_shards(self) -> Shards {
        Shards([1, 4, 20][self as usize])
    }

    /// What a skin, or a duplicate of it, costs to craft.
    pub const fn craft_cost(self) -> Shards {
        Shards([40, 200, 800][self as usize])
    }
}
