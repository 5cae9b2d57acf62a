//! The coach's own screen: how the player is getting on, what to work on, and the way to everything else.

mod doors;
mod focus;
mod introduction;
mod trends;

use assets::tr;
use model::profile::Ticket;

use crate::context::Context;
use crate::parts::{chrome, words};
use crate::screen::Screen;
use crate::ui::{Ui, theme};

#[derive(Default)]
pub struct Progress {
    tab: usize,
    /// The last game and its title, which is too slow to look up every frame.
    latest: Option<(Ticket, String)>,
}

impl Screen for Progress {
    fn name(&self) -> &'static str {
        "progress"
    }

    fn appear(&mut self) {
        self.latest = None;
    }

    fn show(&mut self, ui: &mut Ui, cx: &Context) {
        let mut page = chrome::page(ui, 1100.0);
        chrome::header(ui, cx, &mut page, tr!("progress-title"));
        if self.latest.is_none() {
            let title = |ticket| (ticket, words::game_title(&cx.saves.game(ticket).unwrap_or_default()));
            self.latest = cx.saves.record_tickets().next_back().map(title);
        }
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
                focus::show(ui, cx, column);
                column.cut_top(theme::GAP);
                return doors::others(ui, cx, column.cut_top(doors::OTHERS), self.latest.as_ref());
            }
            let width = (page.w * 0.44).min(380.0);
            let advice = ui.measure(page.w - width - theme::PAD, |ui, column| focus::show(ui, cx, column))
                + theme::GAP;
            let left = trends::least_height(ui, cx, page.w - width - theme::PAD) + advice;
            let right =
                ui.measure(width, |ui, column| doors::drills(ui, cx, column)) + theme::GAP + doors::OTHERS;
            let mut figures = column.cut_top(page.h.max(left).max(right));
            let mut side = figures.cut_right(width);
            figures.cut_right(theme::PAD);
            trends::show(ui, cx, figures.cut_top(figures.h - advice), &mut self.tab);
            figures.cut_top(theme::GAP);
            focus::show(ui, cx, &mut figures);
            doors::drills(ui, cx, &mut side);
            side.cut_top(theme::GAP);
            doors::others(ui, cx, side, self.latest.as_ref());
        });
    }
}
