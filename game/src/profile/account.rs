//! Getting skins.

use gacha::{Gain, Gems, Pull, Refusal, Skin};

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

    /// Spends the oldest of the skin choices that milestones have earned, if there is one.
    pub fn choose(&mut self, skin: Skin) -> Option<Gain> {
        (!self.choices.is_empty()).then(|| {
            self.choices.remove(0);
            self.account.grant(skin)
        })
    }
}
