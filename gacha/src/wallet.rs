//! The two currencies.

use std::fmt;

use crate::Refusal;

/// Earned by playing, and spent on pulls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Gems(pub u32);

/// Given by duplicates, and spent on crafting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shards(pub u32);

impl fmt::Display for Gems {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Shards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Balances that stop at their maximum rather than wrap, and that only an [`Account`](crate::Account) spends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wallet {
    gems: Gems,
    shards: Shards,
}

impl Wallet {
    /// A wallet as it was saved.
    pub const fn new(gems: Gems, shards: Shards) -> Self {
        Self { gems, shards }
    }

    /// The gems in hand.
    pub const fn gems(&self) -> Gems {
        self.gems
    }

    /// The shards in hand.
    pub const fn shards(&self) -> Shards {
        self.shards
    }

    /// Adds gems.
    pub fn earn(&mut self, gems: Gems) {
        self.gems.0 = self.gems.0.saturating_add(gems.0);
    }

    pub(crate) fn earn_shards(&mut self, shards: Shards) {
        self.shards.0 = self.shards.0.saturating_add(shards.0);
    }

    pub(crate) fn spend(&mut self, each: Gems, count: u32) -> Result<(), Refusal> {
        let cost = u64::from(each.0) * u64::from(count);
        let held = u64::from(self.gems.0);
        if cost > held {
            return Err(Refusal::NeedGems(Gems(u32::try_from(cost - held).unwrap_or(u32::MAX))));
        }
        self.gems.0 -= cost as u32;
        Ok(())
    }

    pub(crate) fn spend_shards(&mut self, cost: Shards) -> Result<(), Refusal> {
        if cost > self.shards {
            return Err(Refusal::NeedShards(Shards(cost.0 - self.shards.0)));
        }
        self.shards.0 -= cost.0;
        Ok(())
    }
}
