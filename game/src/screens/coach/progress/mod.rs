//! The coach's own screen: how the player is getting on, what to work on, and the way to everything else.

mod doors;
mod focus;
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
        let side = page.cut_right((page.w * 0.42).min(380.0));
        page.cut_right(theme::PAD);
        ui.scroll("figures", page, |ui, column| {
            let advice = focus::height(cx);
            trends::show(ui, cx, column.cut_top((page.h - advice - theme::GAP).max(200.0)), &mut self.tab);
            column.cut_top(theme::GAP);
            focus::show(ui, cx, column.cut_top(advice));
        });
        ui.scroll("coach", side, |ui, column| {
            let spare = (side.h - doors::DRILLS - theme::GAP - doors::OTHERS).max(0.0);
            doors::drills(ui, cx, column.cut_top(doors::DRILLS + spare * 0.3));
            column.cut_top(theme::GAP);
            doors::others(ui, cx, column.cut_top(doors::OTHERS + spare * 0.7 - 0.1), self.latest.as_ref());
        });
    }
}
