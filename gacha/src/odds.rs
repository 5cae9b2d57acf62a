//! A banner's long-run odds, calculated rather than sampled.

use crate::Banner;
use crate::banner::CERTAIN;

/// Far more than it takes for the 4★ count to forget where it started, to the precision of an `f64`.
const SETTLING_CYCLES: usize = 64;

/// The share of all pulls that each outcome takes in the long run, pity included. Each is from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    /// Any 5★.
    pub five_star: f64,
    /// Any 4★.
    pub four_star: f64,
    /// Any 3★.
    pub three_star: f64,
    /// A 5★ from the featured set.
    pub featured: f64,
}

/// What to expect between one 5★ and the next.
struct Cycle {
    pulls: f64,
    four_stars: f64,
    /// How likely each 4★ count is when it ends.
    ends_at: Vec<f64>,
}

impl Banner {
    /// Follows the probability of every pair of pity counts from one 5★ to the next, until it settles.
    ///
    /// ```
    /// let odds = gacha::Banner::STANDARD.odds();
    /// assert_eq!(format!("{:.3}%", odds.five_star * 100.0), "5.198%");
    /// ```
    pub fn odds(&self) -> Odds {
        let mut fresh = vec![0.0; self.four_star.certain_on.max(1) as usize];
        fresh[0] = 1.0;
        let cycle = (0..SETTLING_CYCLES).fold(self.cycle(fresh), |cycle, _| self.cycle(cycle.ends_at));
        let five_star = cycle.pulls.recip();
        let four_star = cycle.four_stars / cycle.pulls;
        let first_try = f64::from(self.featured.min(CERTAIN)) / f64::from(CERTAIN);
        Odds {
            five_star,
            four_star,
            three_star: 1.0 - five_star - four_star,
            featured: five_star / (2.0 - first_try),
        }
    }

    fn cycle(&self, mut waiting: Vec<f64>) -> Cycle {
        let counts = waiting.len();
        let mut cycle = Cycle { pulls: 0.0, four_stars: 0.0, ends_at: vec![0.0; counts] };
        for since_five_star in 0..self.five_star.certain_on.max(1) {
            let five_star = self.five_star.chance_after(since_five_star);
            let mut next = vec![0.0; counts];
            for (since_four_star, &share) in waiting.iter().enumerate() {
                // Every count from the last one on behaves alike: a 4★ is certain.
                let later = (since_four_star + 1).min(counts - 1);
                let lesser = share * (1.0 - five_star);
                let four_star = lesser * self.four_star.chance_after(since_four_star as u32);
                cycle.pulls += share;
                cycle.four_stars += four_star;
                cycle.ends_at[later] += share * five_star;
                next[0] += four_star;
                next[later] += lesser - four_star;
            }
            waiting = next;
        }
        cycle
    }
}
