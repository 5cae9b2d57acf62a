//! The counters that limit bad luck.

use rand::Rng;

use crate::dice::Dice;
use crate::{Banner, Rarity};

/// How long the player has waited, and what they are owed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pity {
    /// Pulls since the last 5★.
    pub since_five_star: u32,
    /// Pulls since the last 4★. A 5★ does not reset it.
    pub since_four_star: u32,
    /// The last 5★ was not from the featured set, so the next one will be.
    pub featured_is_owed: bool,
}

impl Pity {
    /// In how many pulls a 5★ is certain. 1 is the next pull.
    pub fn five_star_within(&self, banner: &Banner) -> u32 {
        banner.five_star.certain_on.saturating_sub(self.since_five_star).max(1)
    }

    /// In how many pulls a 4★ or better is certain.
    pub fn four_star_within(&self, banner: &Banner) -> u32 {
        let own = banner.four_star.certain_on.saturating_sub(self.since_four_star).max(1);
        own.min(self.five_star_within(banner))
    }

    pub(crate) fn roll_rarity(&mut self, banner: &Banner, dice: &mut Dice<impl Rng>) -> Rarity {
        let rarity = if dice.passes(banner.five_star.threshold_after(self.since_five_star)) {
            Rarity::Five
        } else if dice.passes(banner.four_star.threshold_after(self.since_four_star)) {
            Rarity::Four
        } else {
            Rarity::Three
        };
        let waited = |count: u32, awaited| if rarity == awaited { 0 } else { count.saturating_add(1) };
        self.since_five_star = waited(self.since_five_star, Rarity::Five);
        self.since_four_star = waited(self.since_four_star, Rarity::Four);
        rarity
    }

    pub(crate) fn roll_featured(&mut self, banner: &Banner, dice: &mut Dice<impl Rng>) -> bool {
        let featured = self.featured_is_owed || dice.passes(banner.featured);
        self.featured_is_owed = !featured;
        featured
    }
}

#[cfg(test)]
mod tests {
    use std::convert::Infallible;

    use super::{Banner, Dice, Pity, Rarity};

    /// Fails every roll that can be failed.
    struct WorstLuck;

    impl rand::TryRng for WorstLuck {
        type Error = Infallible;

        fn try_next_u32(&mut self) -> Result<u32, Infallible> {
            Ok(u32::MAX)
        }

        fn try_next_u64(&mut self) -> Result<u64, Infallible> {
            Ok(u64::MAX)
        }

        fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
            bytes.fill(u8::MAX);
            Ok(())
        }
    }

    fn unluckiest_pulls_giving(wanted: Rarity, banner: &Banner, pulls: u32) -> Vec<u32> {
        let mut pity = Pity::default();
        (1..=pulls).filter(|_| pity.roll_rarity(banner, &mut Dice(WorstLuck)) == wanted).collect()
    }

    #[test]
    fn the_worst_luck_meets_hard_pity_exactly() {
        assert_eq!(unluckiest_pulls_giving(Rarity::Five, &Banner::STANDARD, 100), [30, 60, 90]);
        assert_eq!(unluckiest_pulls_giving(Rarity::Five, &Banner::STAR_RAIL, 200), [90, 180]);
    }

    #[test]
    fn a_five_star_delays_a_due_four_star_by_one_pull() {
        assert_eq!(unluckiest_pulls_giving(Rarity::Four, &Banner::STANDARD, 45), [10, 20, 31, 41]);
    }

    #[test]
    fn the_worst_luck_still_gets_every_other_five_star_featured() {
        let mut pity = Pity::default();
        let outcomes = [(); 4].map(|()| pity.roll_featured(&Banner::STANDARD, &mut Dice(WorstLuck)));
        assert_eq!(outcomes, [false, true, false, true]);
    }
}
