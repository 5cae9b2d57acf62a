//! The Daily Ride's date and result, in words.

use assets::tr;
use model::activities::ride::DAILY_LEVELS;
use model::profile::DailyRide;

use crate::effect::Effect;
use crate::ui::{Button, Tone, Ui, icon};

/// Why today's cannot be ridden again.
pub fn spent(daily: &DailyRide) -> String {
    match daily.stars.len() {
        DAILY_LEVELS => tr!("ride-daily-ridden"),
        done => tr!("ride-daily-spent", done = done, levels = DAILY_LEVELS),
    }
}

pub fn copy_button() -> Button {
    Button::new("copy", tr!("ride-copy")).icon(icon::COPY)
}

pub fn copy_result(ui: &mut Ui, daily: &DailyRide) {
    ui.request(Effect::Copy(result_line(daily)));
    ui.toast(Tone::Info, tr!("ride-copied"));
}

fn result_line(daily: &DailyRide) -> String {
    let (year, month, day) = daily.day.parts();
    let level = |index: usize| match daily.stars.get(index) {
        Some(&stars) => (0..3).map(|star| if star < stars { '★' } else { '☆' }).collect(),
        None => "✕".to_owned(),
    };
    let levels: Vec<String> = (0..DAILY_LEVELS).map(level).collect();
    tr!(
        "ride-shared",
        date = format!("{year}-{month:02}-{day:02}"),
        score = daily.score,
        levels = levels.join(" ")
    )
}

#[cfg(test)]
mod tests {
    use model::profile::Day;

    use super::{DailyRide, result_line};

    #[test]
    fn the_result_line_has_the_date_the_score_and_each_level() {
        let daily = DailyRide { day: Day(19_782), score: 1234, stars: vec![3, 0, 2] };
        assert_eq!(result_line(&daily), "Gachamate Daily Ride 2024-02-29: 1,234 ★★★ ☆☆☆ ★★☆ ✕ ✕");
    }
}
