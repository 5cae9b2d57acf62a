//! The end of a level: its score counted up, and its stars.

use chess_core::ride::{Ride, Verdict};

use crate::scene::Rect;
use crate::screens::arcade;
use crate::sound::Sound;
use crate::ui::{Moment, Text, Ui, grouped, icon, overshoot, theme};

pub const HEIGHT: f32 = 164.0;
/// The knight is left on the flag this long.
const PAUSE_SECONDS: f32 = 0.55;
const FACTOR_SECONDS: f32 = 0.16;
const COUNT_SECONDS: f32 = 0.7;
const TICKS: u8 = 7;

pub struct CountUp {
    ride: Ride,
    verdict: Verdict,
    start: Moment,
}

impl CountUp {
    pub fn begin(ui: &mut Ui, ride: Ride, verdict: Verdict) -> CountUp {
        for tick in (0..TICKS).filter(|_| !ui.reduced_motion()).collect::<Vec<u8>>() {
            ui.play_after(PAUSE_SECONDS + COUNT_SECONDS * f32::from(tick) / f32::from(TICKS), Sound::Count);
        }
        for star in 0..verdict.stars {
            ui.play_after(PAUSE_SECONDS + star_delay(star), Sound::Star(star));
        }
        if verdict.cost_a_life {
            ui.play_after(PAUSE_SECONDS + COUNT_SECONDS, Sound::Hurt);
        }
        ui.announce(format!(
            "You scored {} of a possible {}: {} of 3 stars.",
            verdict.score, verdict.par, verdict.stars
        ));
        CountUp { ride, verdict, start: ui.now().after(PAUSE_SECONDS) }
    }

    /// False while the last move is still being shown.
    pub fn is_due(&self, ui: &mut Ui) -> bool {
        ui.wait(self.start.after(-PAUSE_SECONDS), PAUSE_SECONDS) >= 1.0
    }

    pub fn is_par(&self) -> bool {
        self.verdict.score >= self.verdict.par
    }

    pub fn show(&self, ui: &mut Ui, mut rect: Rect) {
        self.stars(ui, rect.cut_top(44.0));
        let counted = (self.verdict.score as f32 * ui.progress(self.start, COUNT_SECONDS)).round() as u32;
        ui.text(rect.cut_top(56.0), &grouped(counted), Text::DISPLAY.centred());
        self.factors(ui, rect.cut_top(26.0));

        let Verdict { score, par, cost_a_life, .. } = self.verdict;
        let (remark, color) = match score * 100 / par.max(1) {
            _ if self.is_par() => ("Par! No route scores more.".to_owned(), theme::GOLD),
            share if cost_a_life => (format!("{share}% of par was not enough: a life lost"), theme::DANGER),
            share => (format!("{share}% of par, the best possible {}", grouped(par)), theme::QUIET),
        };
        let shown = ui.progress(self.start.after(COUNT_SECONDS), 0.2);
        ui.faded(shown, |ui| {
            ui.text(rect.cut_top(26.0), &remark, Text::CAPTION.bold().centred().color(color))
        });
    }

    fn stars(&self, ui: &mut Ui, row: Rect) {
        if self.is_par() {
            arcade::celebrate(ui, row.centre(), self.start.after(star_delay(2)));
        }
        for (slot, star) in row.limited(144.0, row.h).columns(3, 0.0).zip(0..) {
            ui.icon(slot.centre(), 40.0, icon::STAR_EMPTY, theme::HAIRLINE.mix(theme::QUIET, 0.3));
            if star < self.verdict.stars {
                let landed = overshoot(ui.progress(self.start.after(star_delay(star)), 0.25));
                ui.moving_icon(
                    slot.centre(),
                    40.0,
                    icon::STAR,
                    theme::GOLD.alpha(landed.min(1.0)),
                    (landed.max(0.1), 0.0),
                );
            }
        }
    }

    /// Points, moves and the doubling, each in turn.
    fn factors(&self, ui: &mut Ui, row: Rect) {
        let count = crate::ui::counted;
        let mut factors = vec![
            (count(self.ride.points(), "point"), theme::GOOD),
            (format!(" × {}", count(self.ride.moves_left(), "move")), theme::GEM),
        ];
        factors.extend(self.ride.enemies().is_empty().then(|| (" × 2 all taken".to_owned(), theme::GOLD)));
        let style = Text::BODY.bold();
        let mut line = row.limited(factors.iter().map(|(text, _)| style.width(text) + 0.5).sum(), row.h);
        for (index, (text, color)) in factors.iter().enumerate() {
            let shown = ui.progress(self.start.after(index as f32 * FACTOR_SECONDS), FACTOR_SECONDS);
            let slot = line.cut_left(style.width(text) + 0.5);
            ui.faded(shown, |ui| ui.text(slot, text, style.color(*color)));
        }
    }
}

fn star_delay(star: u8) -> f32 {
    0.3 + 0.2 * f32::from(star)
}
