//! The player's own date, and how to tell a new day from a changed clock.

use std::collections::BTreeSet;
use std::time::Duration;

use chrono::{Datelike, NaiveDate};
use nanoserde::{DeJson, SerJson};

const SECONDS_PER_DAY: i64 = 86_400;
const LAST_DAY: u32 = 2_932_896;
const DAYS_REMEMBERED: usize = 400;

/// Days since 1 January 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, SerJson, DeJson)]
#[nserde(transparent)]
pub struct Day(pub u32);

impl Day {
    /// `None` before 1970.
    pub fn of(date: NaiveDate) -> Option<Day> {
        date.to_epoch_days().try_into().ok().map(Day)
    }

    /// Year, month and day of the month. No year is later than 9999, which PGN can still write.
    pub fn parts(self) -> (i32, u32, u32) {
        let date = NaiveDate::from_epoch_days(self.0.min(LAST_DAY).cast_signed()).unwrap_or_default();
        (date.year(), date.month(), date.day())
    }
}

/// What the device's clock says, and in which time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    pub unix_seconds: i64,
    /// How far the local time is ahead of UTC.
    pub seconds_east: i32,
}

impl Now {
    pub fn today(self) -> Day {
        self.day_of(self.unix_seconds)
    }

    /// The date of another moment, in this time zone.
    pub(crate) fn day_of(self, unix_seconds: i64) -> Day {
        Day(((unix_seconds + i64::from(self.seconds_east)).max(0) / SECONDS_PER_DAY) as u32)
    }

    pub fn until_midnight(self) -> Duration {
        let since = (self.unix_seconds + i64::from(self.seconds_east)).rem_euclid(SECONDS_PER_DAY);
        Duration::from_secs((SECONDS_PER_DAY - since).unsigned_abs())
    }
}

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
        if today <= last_seen || self.played.contains(&today) {
            return 0;
        }
        // Time is going on from here, so later dates came from a wrong clock and are still to be played.
        self.played.retain(|&day| day < today);
        let previous = self.played.last().map_or(last_seen, |&day| day.max(last_seen));
        if self.played.len() >= DAYS_REMEMBERED {
            self.played.pop_first();
        }
        self.played.insert(today);
        today.0 - previous.0
    }
}
