//! Tells a new day from a changed clock.

use std::collections::BTreeSet;

use nanoserde::{DeJson, SerJson};

/// A date this close behind one already played means that the clock was turned back. Further behind, it
/// means that the clock used to be wrong, which must not stop the days for years.
const TURNED_BACK_WITHIN: u32 = 60;
const DAYS_REMEMBERED: usize = 400;

/// Days since 1 January 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, SerJson, DeJson)]
#[nserde(transparent)]
pub struct Day(pub u32);

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct Calendar {
    last_seen: Option<Day>,
    played: BTreeSet<Day>,
}

impl Calendar {
    /// How many days have newly begun. None have, unless the date moved forward to one never played.
    pub fn advance(&mut self, today: Day) -> u32 {
        let Some(last_seen) = self.last_seen.replace(today) else {
            self.played.insert(today);
            return 1;
        };
        let soon = Day(today.0.saturating_add(TURNED_BACK_WITHIN));
        if today <= last_seen || self.played.range(today..=soon).next().is_some() {
            return 0;
        }
        let previous = self.played.range(..today).next_back().map_or(last_seen, |&day| day.max(last_seen));
        if self.played.len() >= DAYS_REMEMBERED {
            self.played.pop_first();
        }
        self.played.insert(today);
        today.0 - previous.0
    }
}
