//! The Daily Ride's date and result, in words.

use crate::effect::Effect;
use crate::profile::{DailyRide, Day};
use crate::ui::{Tone, Ui, grouped};

pub const LEVELS: usize = 5;
const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/// Why today's cannot be ridden again.
pub fn spent(daily: &DailyRide) -> String {
    match daily.stars.len() {
        LEVELS => "You have ridden today's five levels. New ones come at midnight.".to_owned(),
        done => format!("Today's try ended with {done} of {LEVELS} levels done. New ones come at midnight."),
    }
}

pub fn copy_result(ui: &mut Ui, daily: &DailyRide) {
    ui.request(Effect::Copy(result_line(daily)));
    ui.toast(Tone::Info, "Your result is copied.");
}

fn result_line(daily: &DailyRide) -> String {
    let (year, month, day) = civil_date(daily.day);
    let level = |index: usize| match daily.stars.get(index) {
        Some(&stars) => (0..3).map(|star| if star < stars { '★' } else { '☆' }).collect(),
        None => "✕".to_owned(),
    };
    let levels: Vec<String> = (0..LEVELS).map(level).collect();
    format!("Gachamate Daily Ride {year}-{month:02}-{day:02}: {} {}", grouped(daily.score), levels.join(" "))
}

pub fn short_date(day: Day) -> String {
    let (_, month, day) = civil_date(day);
    format!("{day} {}", MONTHS[month - 1])
}

/// Year, month and day of the month.
fn civil_date(Day(mut days): Day) -> (u32, usize, u32) {
    let (mut year, mut month) = (1970_u32, 1);
    loop {
        let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let length = [31, 28 + u32::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1];
        if days < length {
            return (year, month, days + 1);
        }
        days -= length;
        (year, month) = if month == 12 { (year + 1, 1) } else { (year, month + 1) };
    }
}

#[cfg(test)]
mod tests {
    use super::{DailyRide, Day, result_line};

    #[test]
    fn the_result_line_has_the_date_the_score_and_each_level() {
        let daily = DailyRide { day: Day(19_782), score: 1234, stars: vec![3, 0, 2] };
        assert_eq!(result_line(&daily), "Gachamate Daily Ride 2024-02-29: 1,234 ★★★ ☆☆☆ ★★☆ ✕ ✕");
    }
}
