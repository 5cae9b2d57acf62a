//! The end of a run.

use chess_core::ride::RunKind;

use super::play::Riding;
use super::session::{self, Session};
use crate::app::Context;
use crate::effect::Effect;
use crate::profile::{DailyRide, Day};
use crate::screens::arcade;
use crate::sound::Sound;
use crate::ui::{Button, Moment, Text, Tone, Ui, grouped, icon, theme};

const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

pub struct Summary {
    reason: &'static str,
    start: Moment,
}

impl Summary {
    /// It appears after `delay` seconds.
    pub fn begin(ui: &mut Ui, session: &Session, reason: &'static str, delay: f32) -> Summary {
        let is_glad = is_record(session) || (session.run.kind() == RunKind::Daily && session.run.is_over());
        ui.play_after(delay, if is_glad { Sound::Win } else { Sound::Draw });
        ui.announce(format!("{reason}. The run scored {}.", session.run.score()));
        Summary { reason, start: ui.now().after(delay) }
    }

    pub fn show(&self, ui: &mut Ui, cx: &mut Context, session: &Session) {
        if ui.wait(self.start, 0.0) < 1.0 {
            return;
        }
        let (run, kind) = (&session.run, session.run.kind());
        let mut body = ui.modal("summary", 360.0, 210.0 + arcade::ONWARD_HEIGHT);
        let buttons = body.cut_bottom(arcade::ONWARD_HEIGHT);
        ui.text(body.cut_top(32.0), self.reason, Text::HEADING.centred());
        let score = body.cut_top(56.0);
        let (remark, color) = match kind {
            RunKind::Daily => (format!("Daily Ride, {}", short_date(session.day)), theme::QUIET),
            _ if is_record(session) => {
                (format!("A new {} high score", session::kind_name(kind)), theme::GOLD)
            }
            _ => (
                format!("{} high score: {}", session::kind_name(kind), grouped(session.score_to_beat)),
                theme::QUIET,
            ),
        };
        if is_record(session) {
            arcade::celebrate(ui, score.centre(), self.start);
        }
        ui.text(score, &grouped(run.score()), Text::DISPLAY.centred());
        ui.text(body.cut_top(26.0), &remark, Text::BODY.centred().color(color));

        let stars: u32 = run.verdicts().iter().map(|verdict| u32::from(verdict.stars)).sum();
        let pars = run.verdicts().iter().filter(|verdict| verdict.stars == 3).count();
        let figures = [
            ("Levels", run.verdicts().len().to_string(), theme::TEXT),
            ("Stars", stars.to_string(), theme::GOLD),
            ("At par", pars.to_string(), theme::TEXT),
        ];
        arcade::stats(ui, body.limited(body.w, 62.0), &figures);

        if kind == RunKind::Daily {
            if arcade::onward(ui, cx, buttons, Button::new("copy", "Copy result").icon(icon::COPY)) {
                copy_result(ui, &session.daily_record());
            }
            return;
        }
        // The first classic run is practice for the Gauntlet.
        let next = if cx.profile.ride.runs == 1 { RunKind::Gauntlet } else { kind };
        let label = if next == kind { "Ride again" } else { "Try the Gauntlet" };
        if arcade::onward(ui, cx, buttons, Button::new("again", label).icon(icon::REPLAY)) {
            let session = Session::begin(cx, next);
            cx.jump(Riding::new(session));
        }
    }
}

fn is_record(session: &Session) -> bool {
    session.run.kind() != RunKind::Daily && session.run.score() > session.score_to_beat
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
    let levels: Vec<String> = (0..5).map(level).collect();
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
