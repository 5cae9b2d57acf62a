//! The coach's own screen: how the player is getting on, what to work on, and the way to everything else.

mod doors;
mod focus;
mod introduction;
mod skills;
mod trends;

use assets::tr;
use model::profile::Ticket;

use crate::context::Context;
use crate::parts::{chrome, words};
use crate::screen::Screen;
use crate::ui::{Ui, theme};
use skills::Skills;

#[derive(Default)]
pub struct Progress {
    tab: usize,
    skills: Option<Skills>,
    /// The last game and its title, which is too slow to look up every frame.
    latest: Option<(Ticket, String)>,
}

impl Screen for Progress {
    fn name(&self) -> &'static str {
        "progress"
    }

    fn appear(&mut self) {
        (self.latest, self.skills) = (None, None);
    }

    fn show(&mut self, ui: &mut Ui, cx: &Context) {
        let mut page = chrome::page(ui, 1100.0);
        chrome::header(ui, cx, &mut page, tr!("progress-title"));
        if self.latest.is_none() {
            let title = |ticket| (ticket, words::game_title(&cx.saves.game(ticket).unwrap_or_default()));
            self.latest = cx.saves.record_tickets().next_back().map(title);
        }
        let skills = self.skills.get_or_insert_with(|| Skills::of(cx));
        // Side by side, both columns scroll as one, so that the wheel reaches everything wherever the pointer rests.
        ui.scroll("coach", page, |ui, column| {
            if ui.is_portrait() {
                doors::drills(ui, cx, column);
                let height = trends::least_height(ui, cx, column.w);
                trends::show(
                    ui,
                    cx,
                    column.cut_top(height + 2.0 * theme::GAP).inset_xy(0.0, theme::GAP),
                    &mut self.tab,
                );
                skills.show_week(ui, cx, column);
                column.cut_top(theme::GAP);
                focus::show(ui, cx, column);
                column.cut_top(theme::GAP);
                skills.show(ui, column);
                column.cut_top(theme::GAP);
                return doors::others(ui, cx, column.cut_top(doors::OTHERS), self.latest.as_ref());
            }
            let width = (page.w * 0.44).min(380.0);
            let mut figures = *column;
            let mut side = figures.cut_right(width);
            figures.cut_right(theme::PAD);
            let height = trends::least_height(ui, cx, figures.w);
            trends::show(ui, cx, figures.cut_top(height), &mut self.tab);
            figures.cut_top(theme::GAP);
            skills.show_week(ui, cx, &mut figures);
            figures.cut_top(theme::GAP);
            focus::show(ui, cx, &mut figures);
            doors::drills(ui, cx, &mut side);
            side.cut_top(theme::GAP);
            doors::others(ui, cx, side.cut_top(doors::OTHERS), self.latest.as_ref());
            side.cut_top(theme::GAP);
            skills.show(ui, &mut side);
            column.cut_top(figures.y.max(side.y) - column.y);
        });
    }
}
