//! The card of the day's plan, with home's one main button.

use assets::tr;
use glam::{Vec2, vec2};
use model::World;
use model::journey::Plan;

use crate::context::Context;
use crate::parts::{plan, words};
use crate::scene::Rect;
use crate::ui::{Button, Text, Ui, icon, theme};

const PIP: f32 = 28.0;

pub struct Today {
    plan: Plan,
    detail: String,
}

impl Today {
    pub fn of(world: &World) -> Today {
        let plan = Plan::of(world);
        Today { detail: plan::detail(world, plan.next), plan }
    }

    /// A panel off the top of `column`.
    pub fn show(&self, ui: &mut Ui, cx: &Context, column: &mut Rect) {
        let (Today { plan, detail }, is_grand) = (self, !ui.is_portrait() && !ui.is_short());
        let behind = |ui: &mut Ui, rect: Rect| {
            ui.panel(rect);
            ui.tint(rect, theme::GOLD.alpha(0.6));
        };
        let (lead, label) = match (plan.is_done(), plan.steps.iter().any(|step| step.is_done)) {
            (true, _) => (tr!("plan-done"), tr!("plan-more")),
            (false, has_begun) => (
                words::facts([tr!("date-today"), tr!("plan-minutes", minutes = plan.minutes_left().ceil())]),
                if has_begun { tr!("home-continue") } else { tr!("plan-start") },
            ),
        };
        ui.backed(column, Vec2::splat(if is_grand { 20.0 } else { 14.0 }), behind, |ui, column| {
            ui.row(column, PIP, |ui, row| {
                self.steps(ui, row.cut_right((PIP + 6.0) * plan.steps.len() as f32 - 6.0));
                ui.wrapped(
                    *row,
                    &lead,
                    Text::CAPTION.bold().color(if plan.is_done() { theme::GOOD } else { theme::GOLD }),
                );
            });
            column.cut_top(if is_grand { theme::PAD } else { 4.0 });
            let title = plan::title(plan.next);
            ui.flow(
                column,
                &title,
                if Text::TITLE.width(&title) <= column.w { Text::TITLE } else { Text::HEADING },
            );
            ui.flow(column, detail, Text::BODY.quiet());
            column.cut_top(if is_grand { 20.0 } else { 10.0 });
            if ui.button(
                column.cut_top(if is_grand { 56.0 } else { 52.0 }),
                Button::new("today", &label).icon(icon::PLAY).primary(),
            ) {
                plan::begin(ui, cx, plan.next);
            }
        });
    }

    /// One disc for each step: ticked, lit or waiting.
    fn steps(&self, ui: &mut Ui, row: Rect) {
        let current = self.plan.steps.iter().position(|step| !step.is_done);
        for (index, (slot, step)) in row.columns(self.plan.steps.len(), 6.0).zip(&self.plan.steps).enumerate()
        {
            let (ground, ink, figure) = match step.is_done {
                true => (theme::GOOD, theme::INK, icon::CHECK),
                false if current == Some(index) => (theme::GOLD, theme::INK, plan::figure(step.task)),
                false => (theme::RAISED, theme::QUIET, plan::figure(step.task)),
            };
            if index > 0 {
                ui.line(slot.at(0.0, 0.5) - vec2(6.0, 0.0), slot.at(0.0, 0.5), 2.0, theme::HAIRLINE);
            }
            ui.disc(slot.centre(), PIP / 2.0, ground);
            ui.icon(slot.centre(), 17.0, figure, ink);
        }
    }
}
