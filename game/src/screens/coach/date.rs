//! Dates, as PGN and the list of games write them.

use chess_core::pgn::PgnGame;

use crate::profile::{Day, Now};

/// 1 January 10000, which no four-digit year reaches.
const END: u32 = 2_932_897;

fn month_lengths(year: u32) -> [u32; 12] {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    [31, 28 + u32::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
}

/// Every month from January 1970, with its year and length.
fn months() -> impl Iterator<Item = (u32, u32, u32)> {
    (1970..10_000)
        .flat_map(|year| (1..).zip(month_lengths(year)).map(move |(month, days)| (year, month, days)))
}

fn parts(day: Day) -> (u32, u32, u32) {
    let mut left = day.0.min(END - 1);
    let month = months().find(|&(_, _, days)| left.checked_sub(days).map(|rest| left = rest).is_none());
    month.map_or((1970, 1, 1), |(year, month, _)| (year, month, left + 1))
}

/// Day zero stands for a date that is not known.
pub fn to_pgn(day: Day) -> String {
    let (year, month, date) = parts(day);
    if day == Day::default() { "????.??.??".to_owned() } else { format!("{year}.{month:02}.{date:02}") }
}

/// `None` unless the date is whole, starts with its year, and is from 1970 or later.
pub fn from_pgn(text: &str) -> Option<Day> {
    let numbers: Vec<u32> =
        text.trim().split(['.', '-', '/']).map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let &[year @ 1970..10_000, month @ 1..=12, date @ 1..=31] = &numbers[..] else { return None };
    let earlier = months().take_while(|&(y, m, _)| (y, m) < (year, month)).map(|(_, _, days)| days);
    (date <= month_lengths(year)[month as usize - 1]).then(|| Day(earlier.sum::<u32>() + date - 1))
}

/// The player's own date for a game that gives its time in UTC, as chess sites do, or else the date as written.
pub fn played(game: &PgnGame, now: Now) -> Option<Day> {
    let day = |tag| from_pgn(game.tag(tag)?);
    let local = day("UTCDate").zip(game.tag("UTCTime").and_then(seconds));
    let local = local.map(|(day, seconds)| now.day_of(i64::from(day.0) * 86_400 + seconds));
    local.or_else(|| day("Date")).or_else(|| day("UTCDate"))
}

/// Since midnight.
fn seconds(time: &str) -> Option<i64> {
    let numbers: Vec<i64> = time.trim().split(':').map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let &[hours @ 0..24, minutes @ 0..60, seconds @ 0..=60] = &numbers[..] else { return None };
    Some(hours * 3_600 + minutes * 60 + seconds)
}

pub fn spoken(day: Day, today: Day) -> String {
    const MONTHS: [&str; 12] =
        ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
    let (year, month, date) = parts(day);
    match today.0.checked_sub(day.0) {
        _ if day == Day::default() => "Undated".to_owned(),
        Some(0) => "Today".to_owned(),
        Some(1) => "Yesterday".to_owned(),
        _ => format!("{date} {} {year}", MONTHS[month as usize - 1]),
    }
}

#[cfg(test)]
mod tests {
    use super::{Day, from_pgn, spoken, to_pgn};

    #[test]
    fn dates_go_to_days_and_back() {
        assert_eq!(from_pgn("2024.02.29"), Some(Day(19_782)));
        assert_eq!(to_pgn(Day(19_782)), "2024.02.29");
        assert_eq!(spoken(Day(19_783), Day(20_000)), "1 Mar 2024");
        assert_eq!(to_pgn(Day(u32::MAX)), "9999.12.31");
        assert_eq!(["2023.02.29", "1997.??.??", "01/02/2024"].map(from_pgn), [None; 3]);
    }
}
