//! The pay for a puzzle or drill, small enough to stand beside the board: its lines, and the next pull.

use crate::profile::Profile;
use crate::rewards::Payout;
use crate::scene::Rect;
use crate::screens::chrome;
use crate::sound::Sound;
use crate::ui::{Moment, Text, Ui, counted, ease_in_out, icon, theme};

const LINE: f32 = 26.0;
const BAR: f32 = 40.0;
const MARGIN: f32 = 10.0;
const PAUSE_SECONDS: f32 = 0.5;

pub struct Reward {
    payout: Payout,
    /// The gems in hand once it was paid.
    balance: u32,
    shown: Option<Moment>,
}

impl Reward {
    /// For a payout that has just been made to this profile, unless it is empty.
    pub fn of(payout: Payout, profile: &Profile) -> Option<Reward> {
        (!payout.lines.is_empty()).then(|| Reward { payout, balance: profile.gems().0, shown: None })
    }

    pub fn height(&self) -> f32 {
        self.payout.lines.len() as f32 * LINE + BAR + 2.0 * MARGIN
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect) {
        let total = self.payout.total().0;
        let shown = *self.shown.get_or_insert_with(|| {
            (0..total.min(3)).for_each(|gem| ui.play_after(PAUSE_SECONDS + 0.1 * gem as f32, Sound::Gem));
            ui.announce(format!("You earned {}.", counted(total, "gem")));
            ui.now()
        });
        ui.panel(rect);
        let mut inside = rect.inset_xy(12.0, MARGIN);
        let to_come = 1.0 - ease_in_out(ui.progress(shown.after(PAUSE_SECONDS), 0.6));
        let in_hand = self.balance.saturating_sub((total as f32 * to_come) as u32);
        chrome::pull_bar(ui, inside.cut_bottom(BAR), in_hand);
        for (mut row, line) in inside.rows(self.payout.lines.len(), 0.0).zip(&self.payout.lines) {
            if line.gems != 0 {
                let color = if line.gems > 0 { theme::GEM } else { theme::DANGER };
                let amount = format!("{:+}", line.gems).replace('-', "−");
                let style = Text::BODY.bold().color(color);
                row.cut_right(ui.labelled_icon(row, 1.0, (icon::GEM, color), &amount, style) + theme::GAP);
            }
            ui.text(
                row,
                &line.label,
                if Text::BODY.width(&line.label) > row.w { Text::CAPTION } else { Text::BODY },
            );
        }
    }
}
