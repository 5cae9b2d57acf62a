//! What a deed paid: the total at once, and the sums behind a tap.

use std::f32::consts::FRAC_PI_2;

use assets::sound::Sound;
use assets::tr;
use glam::vec2;
use model::profile::Profile;
use model::rewards::{Line, Payout};

use crate::parts::{chrome, words};
use crate::scene::Rect;
use crate::ui::sparks::scatter;
use crate::ui::{Dialog, Moment, Text, Ui, Widget, ease_in_out, icon, theme};

const LINE: f32 = 26.0;
const COUNT_SECONDS: f32 = 0.5;
const FLIGHT_SECONDS: f32 = 0.8;
const BAR: f32 = 40.0;

pub struct Receipt {
    pub payout: Payout,
    /// The gems in hand once it was paid.
    balance: u32,
    shown: Option<Moment>,
    is_open: bool,
}

impl Receipt {
    /// For a payout that has just been made to this profile.
    pub fn new(payout: &Payout, profile: &Profile) -> Receipt {
        Receipt { payout: payout.clone(), balance: profile.gems().0, shown: None, is_open: false }
    }

    /// A result's dialog, with the receipt between `head` and `buttons` if there is one. Returns true when it is closed.
    pub fn sheet(
        ui: &mut Ui,
        mut receipt: Option<&mut Receipt>,
        dialog: Dialog,
        mut head: impl FnMut(&mut Ui, &mut Rect),
        buttons: impl FnMut(&mut Ui, &mut Rect),
    ) -> bool {
        let body = |ui: &mut Ui, column: &mut Rect| {
            head(ui, column);
            receipt.iter_mut().for_each(|receipt| receipt.show(ui, column));
        };
        ui.sheet(dialog, body, buttons)
    }

    /// Small enough to stand beside a board: its lines and the next pull, on a panel off the top of `column`.
    pub fn show_briefly(&mut self, ui: &mut Ui, column: &mut Rect) {
        let (total, shown) = (self.payout.total().0, self.begin(ui, 0.5));
        ui.backed(column, vec2(12.0, 10.0), Ui::panel, |ui, column| {
            self.payout.lines.iter().for_each(|line| show_line(ui, column, line, true));
            let to_come = 1.0 - ease_in_out(ui.progress(shown.after(0.5), 0.6));
            chrome::pull_bar(
                ui,
                column.cut_top(BAR),
                self.balance.saturating_sub((total as f32 * to_come) as u32),
            );
        });
    }

    /// When it was first shown. Its gems sound `delay` seconds after that.
    fn begin(&mut self, ui: &mut Ui, delay: f32) -> Moment {
        let gems = self.payout.total().0;
        *self.shown.get_or_insert_with(|| {
            (0..gems.min(4)).for_each(|gem| ui.play_after(delay + 0.1 * gem as f32, Sound::Gem));
            ui.announce(tr!("receipt-said", gems = gems));
            ui.now()
        })
    }

    /// The total counts up, and its gems fly to the bar toward the next pull.
    fn show(&mut self, ui: &mut Ui, column: &mut Rect) {
        let (total, shown) = (self.payout.total().0, self.begin(ui, COUNT_SECONDS + 0.4));
        column.cut_top(10.0);
        let row = column.cut_top(52.0);
        let label = words::sentences([tr!("receipt-said", gems = total), tr!("receipt-details")]);
        let response = ui.pressable(Widget::new("receipt", label, row));
        self.is_open ^= response.activated;
        ui.fill(row, theme::CONTROL_RADIUS, theme::SUNKEN);
        ui.press_feedback(row, theme::CONTROL_RADIUS, response);
        let mut bar = row.inset_xy(10.0, 0.0);
        let (counted, style) = (
            (total as f32 * ui.progress(shown, COUNT_SECONDS)).round() as u32,
            Text::HEADING.color(theme::GEM),
        );
        let sum = bar.cut_left(style.width(&words::signed(total)) + 44.0);
        ui.labelled_icon(sum, 0.0, (icon::GEM, theme::GEM), words::signed(counted), style);
        let turn = if self.is_open { -FRAC_PI_2 } else { FRAC_PI_2 };
        ui.moving_icon(bar.cut_right(26.0).at(0.7, 0.5), 18.0, icon::FORWARD, theme::QUIET, (1.0, turn));
        let flight = ui.progress(shown.after(COUNT_SECONDS), FLIGHT_SECONDS);
        chrome::pull_bar(
            ui,
            bar,
            self.balance.saturating_sub(total - (total as f32 * ease_in_out(flight * 2.0 - 1.0)) as u32),
        );
        self.lines(ui, column);
        let (from, to) = (sum.at(0.1, 0.5), bar.at(0.5, 0.8));
        for gem in 0..total.div_ceil(8).min(12) {
            let along = (flight * 1.5 - 0.5 * scatter(gem, 0)).clamp(0.0, 1.0);
            let swing = vec2(80.0 * scatter(gem, 1), -90.0 * scatter(gem, 2)) * 4.0 * along * (1.0 - along);
            if along > 0.0 && along < 1.0 {
                let spin = along * 3.0 * (scatter(gem, 3) - 0.5);
                ui.moving_icon(from.lerp(to, along) + swing, 20.0, icon::GEM, theme::GEM, (1.0, spin));
            }
        }
    }

    fn lines(&self, ui: &mut Ui, column: &mut Rect) {
        // Where nothing was paid, the reason must not wait for a tap.
        for line in self.payout.lines.iter().filter(|_| self.is_open || self.payout.total().0 == 0) {
            show_line(ui, column, line, false);
        }
        for &milestone in &self.payout.milestones {
            let (title, advice) =
                (tr!("milestone-reached", milestone = words::milestone(milestone)), tr!("milestone-advice"));
            let styles = (Text::CAPTION.bold().color(theme::GOLD), Text::CAPTION.quiet());
            chrome::emblem_row(
                ui,
                column,
                [36.0, 44.0],
                (icon::GIFT, theme::GOLD),
                (&title, styles.0),
                (&advice, styles.1),
            );
        }
    }
}

/// With no total under it, the line itself must show that it counts gems.
fn show_line(ui: &mut Ui, column: &mut Rect, line: &Line, shows_gem: bool) {
    let label = words::item(line.item);
    ui.row(column, LINE, |ui, row| {
        if line.gems > 0 && shows_gem {
            let (gem, style) = ((icon::GEM, theme::GEM), Text::BODY.bold().color(theme::GEM));
            row.cut_right(theme::GAP + ui.labelled_icon(*row, 1.0, gem, words::signed(line.gems), style));
        } else if line.gems != 0 {
            let color = if line.gems < 0 { theme::DANGER } else { theme::TEXT };
            ui.trailing(row, words::signed(line.gems), Text::BODY.bold().color(color), theme::GAP);
        }
        ui.wrapped(
            *row,
            &label,
            if Text::BODY.width(&label) > row.w { Text::CAPTION } else { Text::BODY }.quiet(),
        );
    });
}
