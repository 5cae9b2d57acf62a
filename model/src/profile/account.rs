//! Getting skins.

use gacha::{Gain, Gems, Pull, Rarity, Refusal, Skin};

use super::{BANNER, Day, Profile, catalog};

impl Profile {
    pub fn gems(&self) -> Gems {
        self.account.wallet.gems()
    }

    /// Commit the profile before showing the result.
    pub fn pull(&mut self, count: u32, today: Day) -> Result<Vec<Pull>, Refusal> {
        let pulls = self.account.pull(BANNER, catalog(), count)?;
        self.history.record(&pulls, today);
        Ok(pulls)
    }

    /// What the pulls that are still to be shown gave, found by making them again on a copy of the account.
    pub(crate) fn unseen_gains(&self) -> Vec<Gain> {
        let pulls = self.history.pulls();
        let unseen = &pulls[pulls.len().saturating_sub(self.unseen_pulls)..];
        let copies_before = |(skin, copies)| {
            let first = unseen.iter().find(|pull| pull.skin == skin);
            (skin, first.map_or(copies, |pull| pull.copies.saturating_sub(1)))
        };
        let mut account = self.account.clone();
        account.collection = self.account.collection.iter().map(copies_before).collect();
        unseen.iter().map(|pull| account.grant(pull.skin)).collect()
    }

    pub fn may_choose(&self, skin: Skin) -> bool {
        !self.free_skins.is_empty() && (skin.rarity() < Rarity::Five || self.five_star_choices > Some(0))
    }

    /// Spends the oldest of the skin choices that milestones have earned, if there is one.
    pub fn choose(&mut self, skin: Skin) -> Option<Gain> {
        self.may_choose(skin).then(|| {
            self.free_skins.remove(0);
            let spent = usize::from(skin.rarity() == Rarity::Five);
            self.five_star_choices =
                self.five_star_choices.map(|left| (left - spent).min(self.free_skins.len()));
            self.account.grant(skin)
        })
    }
}
