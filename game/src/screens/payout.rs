//! The itemised receipt that ends every paid deed.

use glam::vec2;

use super::chrome;
use crate::profile::Profile;
use crate::rewards::Payout;
use crate::scene::Rect;
use crate::sound::Sound;
use crate::ui::sparks::scatter;
use crate::ui::{Moment, Text, Ui, counted, ease_in_out, grouped, icon, theme};

const LINE: f32 = 26.0;
const CHOICE: f32 = 44.0;
const LINE_SECONDS: f32 = 0.12;
const FLIGHT_SECONDS: f32 = 0.8;
const FOOTER: f32 = 92.0;
const WIDTH: f32 = 360.0;

pub struct Receipt {
    pub payout: Payout,
    /// The gems in hand once it was paid.
    balance: u32,
    shown: Option<Moment>,
}

/// The places that a result dialog leaves for its screen to fill.
pub struct ResultLayout {
    pub headline: Rect,
    pub buttons: Rect,
}

impl Receipt {
    /// For a payout that has just been made to this profile.
    pub fn new(payout: Payout, profile: &Profile) -> Receipt {
        Receipt { payout, balance: profile.gems().0, shown: None }
    }

    pub fn height(&self) -> f32 {
        self.payout.lines.len() as f32 * LINE + self.payout.choices.len() as f32 * CHOICE + FOOTER
    }

    /// A dialog with this receipt between a headline and buttons of these heights, or beside them on a short screen.
    pub fn dialog(&mut self, ui: &mut Ui, headline: f32, buttons: f32) -> ResultLayout {
        let (mut own, receipt);
        if ui.is_short() {
            own = ui.result_sheet(2.0 * WIDTH, self.height().max(headline + buttons));
            receipt = own.cut_right(own.w / 2.0 - 12.0);
            own.cut_right(24.0);
        } else {
            own = ui.result_sheet(WIDTH, headline + self.height() + theme::PAD + buttons);
            receipt = Rect { y: own.y + headline, h: own.h - headline - buttons - theme::PAD, ..own };
        }
        self.show(ui, receipt);
        ResultLayout { buttons: own.cut_bottom(buttons), headline: own.cut_top(headline) }
    }

    /// The lines one by one, then their gems flying to the bar toward the next pull. It scrolls if `rect` is short.
    pub fn show(&mut self, ui: &mut Ui, mut rect: Rect) {
        let (total, listing) = (self.payout.total().0, self.payout.lines.len() as f32 * LINE_SECONDS + 0.25);
        let shown = *self.shown.get_or_insert_with(|| {
            for gem in 0..total.min(4) {
                ui.play_after(listing + 0.4 + 0.1 * gem as f32, Sound::Gem);
            }
            ui.announce(format!("You earned {}.", counted(total, "gem")));
            ui.now()
        });
        let mut footer = rect.cut_bottom(FOOTER);
        ui.scroll("receipt", rect, |ui, column| self.lines(ui, column, shown));

        ui.divider(footer.cut_top(theme::GAP));
        let sum = footer.cut_top(36.0);
        let listed = (total as f32 * ui.progress(shown, listing)).round() as u32;
        ui.text(sum, "Earned", Text::HEADING);
        let width = ui.labelled_icon(
            sum,
            1.0,
            (icon::GEM, theme::GEM),
            &format!("+{}", grouped(listed)),
            Text::HEADING.color(theme::GEM),
        );

        let flight = ui.progress(shown.after(listing), FLIGHT_SECONDS);
        let mut bar = footer.cut_bottom(40.0);
        let in_hand =
            self.balance.saturating_sub(total - (total as f32 * ease_in_out(flight * 2.0 - 1.0)) as u32);
        let counter = chrome::counter(ui, &mut bar, (icon::GEM, theme::GEM), in_hand);
        chrome::pull_bar(ui, bar, in_hand);
        for gem in 0..total.div_ceil(8).min(12) {
            let along = (flight * 1.5 - 0.5 * scatter(gem, 0)).clamp(0.0, 1.0);
            let (from, to) = (
                vec2(sum.right() - width + 12.0, sum.centre().y),
                vec2(counter.x + 20.0, counter.centre().y),
            );
            let swing =
                vec2(-40.0 - 160.0 * scatter(gem, 1), -90.0 * scatter(gem, 2)) * 4.0 * along * (1.0 - along);
            if along > 0.0 && along < 1.0 {
                ui.moving_icon(
                    from.lerp(to, along) + swing,
                    20.0,
                    icon::GEM,
                    theme::GEM,
                    (1.0, along * 3.0 * (scatter(gem, 3) - 0.5)),
                );
            }
        }
    }

    fn lines(&self, ui: &mut Ui, column: &mut Rect, shown: Moment) {
        for (index, line) in self.payout.lines.iter().enumerate() {
            let (mut row, opacity) =
                (column.cut_top(LINE), ui.progress(shown.after(index as f32 * LINE_SECONDS), 0.2));
            let (amount, color) = match line.gems {
                0 => (String::new(), theme::QUIET),
                ..0 => (format!("−{}", -line.gems), theme::DANGER),
                _ => (format!("+{}", line.gems), theme::TEXT),
            };
            ui.faded(opacity, |ui| {
                let taken = ui.text(row, &amount, Text::BODY.bold().right().color(color));
                row.cut_right(taken + theme::GAP);
                ui.text(
                    row,
                    &line.label,
                    if Text::BODY.width(&line.label) > row.w { Text::CAPTION } else { Text::BODY }.quiet(),
                );
            });
        }
        for reason in &self.payout.choices {
            let mut row = column.cut_top(CHOICE);
            ui.emblem(row.cut_left(44.0).cut_left(36.0).limited(36.0, 36.0), icon::GIFT, theme::GOLD);
            let title = format!("{}: a free skin", chrome::capitalised(reason));
            let advice = ("Choose any one in your Collection", Text::CAPTION.quiet());
            ui.two_lines(row, (&title, Text::CAPTION.bold().color(theme::GOLD)), advice);
        }
    }
}
