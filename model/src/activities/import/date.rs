//! Dates, as PGN writes them.

use chess_core::pgn::PgnGame;
use chrono::{NaiveDate, NaiveTime, Timelike};

use crate::profile::{Day, Now};

pub fn to_pgn(day: Day) -> String {
    let (year, month, date) = day.parts();
    format!("{year}.{month:02}.{date:02}")
}

/// `None` unless the date is whole, starts with its year, and is from 1970 or later.
pub fn from_pgn(text: &str) -> Option<Day> {
    Day::of(NaiveDate::parse_from_str(&text.trim().replace(['-', '/'], "."), "%Y.%m.%d").ok()?)
}

/// The player's own date for a game that gives its time in UTC, as chess sites do, or else the date as written.
pub fn played(game: &PgnGame, now: Now) -> Option<Day> {
    let day = |tag| from_pgn(game.tag(tag)?);
    let time = game.tag("UTCTime").and_then(|time| time.trim().parse::<NaiveTime>().ok());
    let seconds = |(day, time): (Day, NaiveTime)| {
        i64::from(day.0) * 86_400 + i64::from(time.num_seconds_from_midnight())
    };
    let local = day("UTCDate").zip(time).map(seconds).map(|seconds| now.day_of(seconds));
    local.or_else(|| day("Date")).or_else(|| day("UTCDate"))
}

#[cfg(test)]
mod tests {
    use super::{Day, from_pgn, to_pgn};

    #[test]
    fn dates_go_to_days_and_back() {
        assert_eq!(from_pgn("2024.02.29"), Some(Day(19_782)));
        assert_eq!(to_pgn(Day(19_782)), "2024.02.29");
        assert_eq!(to_pgn(Day(u32::MAX)), "9999.12.31");
        assert_eq!(["2023.02.29", "1997.??.??", "01/02/2024"].map(from_pgn), [None; 3]);
    }
}
