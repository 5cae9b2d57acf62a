//! The weekly challenge. Every week since the player's first stays open.

use assets::weekly::{CHALLENGES, Challenge, Trial};
use chess_core::bot::{Bot, RATINGS};
use chess_core::rules::Color;
use nanoserde::{DeJson, SerJson};

use crate::Shared;
use crate::activities::play::{Opponent, Setup, Terms};
use crate::profile::{Day, Profile};
use crate::rewards::{Deed, Payout};

/// Monday 29 December 2025.
const FIRST_MONDAY: Day = Day(20_451);
/// The stars that pass a challenge of Knight Ride.
pub const STARS_NEEDED: u8 = 2;

/// Counted from [`FIRST_MONDAY`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, SerJson, DeJson)]
#[nserde(transparent)]
pub struct Week(pub u32);

impl Week {
    pub fn of(day: Day) -> Week {
        Week(day.0.saturating_sub(FIRST_MONDAY.0) / 7)
    }

    pub fn monday(self) -> Day {
        Day(FIRST_MONDAY.0.saturating_add(self.0.saturating_mul(7)))
    }

    /// The same for everyone. Each round of the table is seeded by its number, and takes the kinds in turn.
    pub fn challenge(self) -> &'static Challenge {
        let (round, place) = (self.0 as usize / CHALLENGES.len(), self.0 as usize % CHALLENGES.len());
        &CHALLENGES[(place + 3 * round * (1 + place % 3)) % CHALLENGES.len()]
    }

    pub fn is_done(self, profile: &Profile) -> bool {
        profile.honours.weeks.contains(&self)
    }

    pub(crate) fn terms(self, profile: &Profile) -> Terms {
        let lead = if let Trial::Odds(lead, _) = self.challenge().trial { lead } else { 0 };
        let rating = (profile.rating().points + lead).clamp(*RATINGS.start(), *RATINGS.end());
        let opponent = Opponent::Bot(Bot::dial(rating / 50 * 50));
        Terms {
            opponent,
            side: Some(Color::White),
            clock: None,
            setup: Setup::Weekly(self),
            is_coached: false,
        }
    }

    /// It pays the first time.
    pub(crate) fn complete(self, shared: &mut Shared) -> Payout {
        if !shared.profile.honours.weeks.insert(self) {
            return Payout::default();
        }
        let ticket = shared.profile.take_ticket();
        shared.pay(ticket, &Deed::Weekly)
    }
}

/// This week first.
pub fn open_weeks(shared: &Shared) -> impl Iterator<Item = Week> + use<> {
    let now = Week::of(shared.today());
    (shared.profile.honours.first_week.map_or(now, |first| first.min(now)).0..=now.0).rev().map(Week)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weeks_begin_on_monday_and_a_round_sets_every_challenge_once() {
        assert_eq!(FIRST_MONDAY.parts(), (2025, 12, 29));
        assert_eq!([6, 7].map(|days| Week::of(Day(FIRST_MONDAY.0 + days))), [Week(0), Week(1)]);
        for round in 0..5 {
            let is_set = |wanted: &Challenge| {
                (0..18).any(|week| std::ptr::eq(Week(18 * round + week).challenge(), wanted))
            };
            assert!(CHALLENGES.iter().all(is_set), "round {round}");
        }
    }
}
