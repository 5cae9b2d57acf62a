//! The rules of a banner, as data.

use crate::Gems;

/// Chances are counted in hundredths of a percent, so that rolling needs no floating point.
pub(crate) const CERTAIN: u32 = 10_000;

/// What a pull costs, and how likely each rarity is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Banner {
    /// Of one pull. There is no discount for ten.
    pub cost: Gems,
    /// Rolled first.
    pub five_star: Rate,
    /// Rolled afresh when the 5★ roll fails.
    pub four_star: Rate,
    /// The chance that a 5★ is from the featured set, in hundredths of a percent, unless that is guaranteed.
    pub featured: u32,
}

impl Banner {
    /// The game's banner.
    pub const STANDARD: Self = Self {
        cost: Gems(160),
        five_star: Rate { base: 200, rises_on: 21, step: 800, certain_on: 30 },
        four_star: Rate { base: 1_200, rises_on: 10, step: 0, certain_on: 10 },
        featured: 5_000,
    };

    /// The figures of Honkai: Star Rail, whose published rates check this crate's arithmetic.
    pub const STAR_RAIL: Self = Self {
        cost: Gems(160),
        five_star: Rate { base: 60, rises_on: 74, step: 600, certain_on: 90 },
        four_star: Rate { base: 510, rises_on: 9, step: 5_100, certain_on: 10 },
        featured: 5_000,
    };
}

/// How the chance of a rarity grows while it fails to come. Pulls are numbered from 1 since it last came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rate {
    /// The chance at first, in hundredths of a percent.
    pub base: u32,
    /// The first pull on which the chance is higher.
    pub rises_on: u32,
    /// What that pull and each later one adds.
    pub step: u32,
    /// From this pull on it is certain.
    pub certain_on: u32,
}

impl Rate {
    /// The chance, from 0 to 1, on the pull that follows this many misses.
    ///
    /// ```
    /// let five_star = gacha::Banner::STANDARD.five_star;
    /// assert_eq!([19, 20, 29].map(|misses| five_star.chance_after(misses)), [0.02, 0.1, 1.0]);
    /// ```
    pub fn chance_after(&self, misses: u32) -> f64 {
        f64::from(self.threshold_after(misses)) / f64::from(CERTAIN)
    }

    pub(crate) fn threshold_after(&self, misses: u32) -> u32 {
        let pull = misses.saturating_add(1);
        if pull >= self.certain_on {
            return CERTAIN;
        }
        let rises = (pull + 1).saturating_sub(self.rises_on);
        self.base.saturating_add(self.step.saturating_mul(rises)).min(CERTAIN)
    }
}
