//! The coach's own screen: how the player is getting on, what to work on, and the way to everything else.

mod doors;
mod focus;
mod introduction;
mod trends;

use super::history::Summary;
use crate::app::{Context, Screen};
use crate::profile::Ticket;
use crate::screens::chrome;
use crate::ui::{Ui, theme};

#[derive(Default)]
pub struct Progress {
    tab: usize,
    latest: Option<(Ticket, Summary)>,
}

impl Screen for Progress {
    fn name(&self) -> &'static str {
        "progress"
    }

    fn appear(&mut self) {
        self.latest = None;
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut page = chrome::page(ui, 1100.0);
        chrome::header(ui, cx, &mut page, "Coach");
        let latest = cx.saves.record_tickets().next_back();
        if latest != self.latest.as_ref().map(|(ticket, _)| *ticket) {
            self.latest = latest.map(|ticket| (ticket, Summary::of(cx, ticket)));
        }
        if ui.is_portrait() {
            ui.scroll("coach", page, |ui, column| {
                let mut cut = |height: f32| (column.cut_top(height), column.cut_top(theme::GAP)).0;
                doors::drills(ui, cx, cut(doors::DRILLS));
                trends::show(ui, cx, cut(240.0), &mut self.tab);
                focus::show(ui, cx, cut(focus::height(cx)));
                doors::others(ui, cx, cut(doors::OTHERS), self.latest.as_ref());
            });
            return;
        }
        // Both columns scroll as one, so that the wheel reaches everything wherever the pointer rests.
        ui.scroll("coach", page, |ui, column| {
            let least = doors::DRILLS + theme::GAP + doors::OTHERS;
            let mut figures = column.cut_top(page.h.max(least));
            let mut side = figures.cut_right((page.w * 0.44).min(380.0));
            figures.cut_right(theme::PAD);
            let advice = figures.cut_bottom(focus::height(cx));
            figures.cut_bottom(theme::GAP);
            trends::show(ui, cx, figures, &mut self.tab);
            focus::show(ui, cx, advice);
            doors::drills(ui, cx, side.cut_top(doors::DRILLS + (side.h - least) * 0.15));
            side.cut_top(theme::GAP);
            doors::others(ui, cx, side, self.latest.as_ref());
        });
    }
}
