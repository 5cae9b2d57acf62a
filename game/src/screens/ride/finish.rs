//! The end of a level: its score counted up, and its stars.

use assets::messages::number;
use assets::sound::Sound;
use assets::tr;
use chess_core::ride::{Ride, Verdict};

use crate::parts::arcade;
use crate::scene::Rect;
use crate::ui::{Moment, Text, Ui, icon, overshoot, theme};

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
        ui.announce(tr!("ride-score-said", score = verdict.score, par = verdict.par, stars = verdict.stars));
        CountUp { ride, verdict, start: ui.now().after(PAUSE_SECONDS) }
    }

    /// False while the last move is still being shown.
    pub fn is_due(&self, ui: &mut Ui) -> bool {
        ui.wait(self.start.after(-PAUSE_SECONDS), PAUSE_SECONDS) >= 1.0
    }

    pub fn is_par(&self) -> bool {
        self.verdict.score >= self.verdict.par
    }

    pub fn show(&self, ui: &mut Ui, rect: &mut Rect) {
        self.stars(ui, rect.cut_top(44.0));
        let counted = (self.verdict.score as f32 * ui.progress(self.start, COUNT_SECONDS)).round() as u32;
        ui.text(rect.cut_top(56.0), number(counted), Text::DISPLAY.centred());
        self.factors(ui, rect.cut_top(26.0));

        let Verdict { score, par, cost_a_life, .. } = self.verdict;
        let (remark, color) = match score * 100 / par.max(1) {
            _ if self.is_par() => (tr!("ride-at-par"), theme::GOLD),
            percent if cost_a_life => (tr!("ride-life-lost", percent = percent), theme::DANGER),
            percent => (tr!("ride-share-of-par", percent = percent, par = par), theme::QUIET),
        };
        let shown = ui.progress(self.start.after(COUNT_SECONDS), 0.2);
        rect.cut_top(4.0);
        ui.faded(shown, |ui| ui.flow(rect, remark, Text::CAPTION.bold().centred().color(color)));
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
        let mut factors = vec![
            (tr!("points", points = self.ride.points()), theme::GOOD),
            (tr!("ride-times-moves", moves = self.ride.moves_left()), theme::GEM),
        ];
        factors.extend(self.ride.enemies().is_empty().then(|| (tr!("ride-times-two"), theme::GOLD)));
        let width = |style: Text| factors.iter().map(|(text, _)| style.width(text) + 5.0).sum::<f32>();
        let style = if width(Text::BODY.bold()) <= row.w { Text::BODY } else { Text::CAPTION }.bold();
        let mut line = row.limited(width(style), row.h);
        for (index, (text, color)) in factors.iter().enumerate() {
            let shown = ui.progress(self.start.after(index as f32 * FACTOR_SECONDS), FACTOR_SECONDS);
            ui.faded(shown, |ui| ui.leading(&mut line, text, style.color(*color), 4.9));
        }
    }
}

fn star_delay(star: u8) -> f32 {
    0.3 + 0.2 * f32::from(star)
}
