//! The itemised receipt that ends every paid deed.

use assets::sound::Sound;
use assets::tr;
use glam::vec2;
use model::profile::Profile;
use model::rewards::{Line, Payout};

use crate::parts::{chrome, words};
use crate::scene::Rect;
use crate::ui::sparks::scatter;
use crate::ui::{Dialog, Moment, Text, Ui, ease_in_out, icon, theme};

const LINE: f32 = 26.0;
const LINE_SECONDS: f32 = 0.12;
const FLIGHT_SECONDS: f32 = 0.8;
const BAR: f32 = 40.0;
const FOOTER: f32 = 92.0;

pub struct Receipt {
    pub payout: Payout,
    /// The gems in hand once it was paid.
    balance: u32,
    shown: Option<Moment>,
}

impl Receipt {
    /// For a payout that has just been made to this profile.
    pub fn new(payout: &Payout, profile: &Profile) -> Receipt {
        Receipt { payout: payout.clone(), balance: profile.gems().0, shown: None }
    }

    /// A result's dialog, with the receipt between `head` and `buttons` if there is one. Returns true when it is closed.
    pub fn sheet(
        ui: &mut Ui,
        receipt: Option<&mut Receipt>,
        dialog: Dialog,
        head: impl FnMut(&mut Ui, &mut Rect),
        buttons: impl FnMut(&mut Ui, &mut Rect),
    ) -> bool {
        match receipt {
            Some(receipt) => ui.split_sheet(dialog, head, |ui, column| receipt.show(ui, column), buttons),
            None => ui.sheet(dialog, head, buttons),
        }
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

    /// The lines one by one, then their gems flying to the bar toward the next pull. They scroll if `column` is short.
    fn show(&mut self, ui: &mut Ui, column: &mut Rect) {
        let (total, listing) = (self.payout.total().0, self.payout.lines.len() as f32 * LINE_SECONDS + 0.25);
        let shown = self.begin(ui, listing + 0.4);
        let height = ui.measure(column.w, |ui, column| self.lines(ui, column, shown));
        ui.holding("receipt", column.cut_top(height.min(column.h - FOOTER)), |ui, column| {
            self.lines(ui, column, shown)
        });

        let mut footer = column.cut_top(FOOTER);
        ui.divider(footer.cut_top(theme::GAP));
        let sum = footer.cut_top(36.0);
        let listed = (total as f32 * ui.progress(shown, listing)).round() as u32;
        ui.text(sum, tr!("receipt-total"), Text::HEADING);
        let width = ui.labelled_icon(
            sum,
            1.0,
            (icon::GEM, theme::GEM),
            words::signed(listed),
            Text::HEADING.color(theme::GEM),
        );

        let flight = ui.progress(shown.after(listing), FLIGHT_SECONDS);
        let mut bar = footer.cut_bottom(BAR);
        let in_hand =
            self.balance.saturating_sub(total - (total as f32 * ease_in_out(flight * 2.0 - 1.0)) as u32);
        let counter = chrome::counter(ui, &mut bar, (icon::GEM, theme::GEM), in_hand);
        chrome::pull_bar(ui, bar, in_hand);
        let (from, to) =
            (vec2(sum.right() - width + 12.0, sum.centre().y), vec2(counter.x + 20.0, counter.centre().y));
        for gem in 0..total.div_ceil(8).min(12) {
            let along = (flight * 1.5 - 0.5 * scatter(gem, 0)).clamp(0.0, 1.0);
            let swing =
                vec2(-40.0 - 160.0 * scatter(gem, 1), -90.0 * scatter(gem, 2)) * 4.0 * along * (1.0 - along);
            if along > 0.0 && along < 1.0 {
                let spin = along * 3.0 * (scatter(gem, 3) - 0.5);
                ui.moving_icon(from.lerp(to, along) + swing, 20.0, icon::GEM, theme::GEM, (1.0, spin));
            }
        }
    }

    fn lines(&self, ui: &mut Ui, column: &mut Rect, shown: Moment) {
        for (index, line) in self.payout.lines.iter().enumerate() {
            let opacity = ui.progress(shown.after(index as f32 * LINE_SECONDS), 0.2);
            ui.faded(opacity, |ui| show_line(ui, column, line, false));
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
