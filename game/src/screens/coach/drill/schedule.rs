//! A drill's schedule, as a row of stages.

use chess_core::review::Schedule;
use glam::vec2;

use crate::profile::Day;
use crate::scene::Rect;
use crate::screens::coach::method;
use crate::ui::{Text, Ui, counted, theme};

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
        _ if schedule.is_learned() => "You have learned this one".to_owned(),
        0 => "Solve it unaided to earn a tick".to_owned(),
        1 => "It comes back tomorrow".to_owned(),
        days => format!("It comes back in {}", counted(days, "day")),
    };
    let mut inside = panel.limited(panel.w - 24.0, 76.0);
    ui.text(inside.cut_top(24.0), &caption, Text::BODY.bold().centred());
    for (stage, (cell, name)) in
        (0..).zip(inside.columns(4, 0.0).zip(["after 1 day", "3 days", "7 days", "21 days"]))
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
