//! Dates.

use assets::tr;
use model::profile::Day;

pub fn date(day: Day, today: Day) -> String {
    let (year, ..) = day.parts();
    match today.0.checked_sub(day.0) {
        _ if day == Day::default() => tr!("date-unknown"),
        Some(0) => tr!("date-today"),
        Some(1) => tr!("date-yesterday"),
        _ => tr!("date-full", date = short_date(day), year = year),
    }
}

/// Without its year.
pub fn short_date(day: Day) -> String {
    let (_, month, date) = day.parts();
    tr!("date-short", date = date, month = month)
}
