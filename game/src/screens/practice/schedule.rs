//! A drill's schedule, as a row of stages.

use assets::tr;
use chess_core::review::Schedule;
use glam::vec2;
use model::profile::Day;

use super::method;
use crate::scene::Rect;
use crate::ui::{Text, Ui, theme};

const STAGES: f32 = 96.0;

/// Cuts the drill's four stages, and when it comes back, off the top of `room` if they fit.
pub fn show(ui: &mut Ui, room: &mut Rect, schedule: Schedule, today: Day) {
    if room.h < STAGES - theme::GAP {
        return;
    }
    let panel = room.cut_top(if room.h < STAGES + method::LEAST { room.h } else { STAGES });
    room.cut_top(theme::GAP);
    ui.panel(panel);
    let caption = match schedule.due.saturating_sub(today.0) {
        _ if schedule.is_learned() => tr!("drill-learned"),
        0 => tr!("drill-due"),
        1 => tr!("drill-tomorrow"),
        days => tr!("drill-later", days = days),
    };
    let mut inside = panel.limited(panel.w - 24.0, 76.0);
    ui.text(inside.cut_top(24.0), &caption, Text::BODY.bold().centred());
    for (stage, (cell, name)) in
        (0..).zip(inside.columns(4, 0.0).zip([1, 3, 7, 21].map(|days| tr!("drill-interval", days = days))))
    {
        let centre = vec2(cell.centre().x, cell.y + 18.0);
        let color = if stage <= schedule.stage { theme::GOOD } else { theme::QUIET.alpha(0.5) };
        if stage > 0 {
            ui.line(centre - vec2(cell.w - 14.0, 0.0), centre - vec2(14.0, 0.0), 2.0, color);
        }
        if stage < schedule.stage {
            ui.tick(centre)
        } else {
            ui.ring(centre, 9.0, 2.0, color)
        }
        ui.text(Rect { y: cell.y + 32.0, h: 18.0, ..cell }, name, Text::CAPTION.quiet().centred());
    }
}
