//! A chapter's stops, on a path that winds down the page.

use std::f32::consts::PI;

use assets::journey::Chapter;
use glam::{Vec2, vec2};
use model::journey::Stop;
use model::profile::Profile;

use crate::parts::{outfit, plan};
use crate::scene::{Rect, Rgba};
use crate::ui::{Showcase, Text, Ui, Widget, theme};
use chess_core::rules::{Color, Role};

const RADIUS: f32 = 26.0;
/// Stars and a disc, over the name.
const HEAD: f32 = 14.0 + 2.0 * RADIUS + 8.0;
const NARROWEST: f32 = 108.0;

/// Returns the stop that is pressed.
pub fn show(
    ui: &mut Ui,
    profile: &Profile,
    rect: Rect,
    chapter: &'static Chapter,
    next: Stop,
    light: Rgba,
) -> Option<Stop> {
    let stops: Vec<(Stop, String)> =
        Stop::all_of(chapter).map(|stop| (stop, plan::stop_title(stop))).collect();
    let columns = ((rect.w / NARROWEST) as usize)
        .clamp(if ui.is_portrait() { 3 } else { 2 }, if rect.w > rect.h { 5 } else { 3 });
    let (rows, width) = (stops.len().div_ceil(columns), rect.w / columns as f32);
    let names = stops.iter().map(|(_, name)| label().height(name, width - 16.0)).fold(0.0, f32::max);
    let height = (rect.h / rows as f32).max(HEAD + names + 2.0);
    ui.scroll("path", rect, |ui, column| {
        let grid = column.cut_top(height * rows as f32);
        let cell = |index: usize| {
            let (row, along) = (index / columns, index % columns);
            let across = if row % 2 == 0 { along } else { columns - 1 - along };
            Rect::new(grid.x + width * across as f32, grid.y + height * row as f32, width, height)
                .limited(width, HEAD + names)
        };
        let centre = |index: usize| cell(index).at(0.5, 0.0) + vec2(0.0, 16.0 + RADIUS);
        for index in 1..stops.len() {
            let is_trodden = stops[index - 1].0.is_done(profile)
                && (stops[index].0.is_done(profile) || stops[index].0 == next);
            let swing = (width / 2.0 - 3.0) * if index / columns % 2 == 1 { 1.0 } else { -1.0 };
            trail(
                ui,
                centre(index - 1),
                centre(index),
                swing,
                if is_trodden { theme::GOLD } else { theme::QUIET.alpha(0.45) },
            );
        }
        let pressed = stops.iter().enumerate().filter(|(index, (stop, name))| {
            node(ui, profile, cell(*index), centre(*index), (*stop, name), *stop == next, light)
        });
        pressed.last().map(|(_, (stop, _))| *stop)
    })
}

fn label() -> Text {
    Text::CAPTION.bold().centred()
}

/// Stepping stones. Between rows they swing out round the name.
fn trail(ui: &mut Ui, from: Vec2, to: Vec2, swing: f32, color: Rgba) {
    let is_turn = from.y != to.y;
    let count = ((from.distance(to) + if is_turn { swing.abs() * 1.6 } else { 0.0 }) / 11.0) as usize;
    for step in 1..count {
        let along = step as f32 / count as f32;
        let (sine, cosine) = (along * PI).sin_cos();
        let at = match is_turn {
            true => from.lerp(to, (1.0 - cosine) / 2.0) + vec2(swing * sine.sqrt(), 0.0),
            false => from.lerp(to, along) + vec2(0.0, 5.0 * (2.0 * along * PI).sin()),
        };
        if at.distance(from).min(at.distance(to)) > RADIUS + 6.0 {
            ui.disc(at, 2.5, color);
        }
    }
}

fn node(
    ui: &mut Ui,
    profile: &Profile,
    cell: Rect,
    centre: Vec2,
    (stop, name): (Stop, &str),
    is_next: bool,
    light: Rgba,
) -> bool {
    let id = if let Stop::Lesson(lesson) = stop { format!("lesson-{}", lesson.id) } else { stop.id() };
    let response = ui.pressable(Widget::new(id, name, cell.inset_xy(4.0, 0.0)));
    let (ground, ink) = match stop.is_done(profile) {
        _ if is_next => (theme::GOLD, theme::INK),
        true => (light.mix(theme::PANEL, 0.3), theme::SUNKEN),
        false => (theme::RAISED, theme::QUIET),
    };
    let disc = Rect::around(centre, 2.0 * RADIUS, 2.0 * RADIUS);
    let corner = if matches!(stop, Stop::Lesson(_)) { RADIUS } else { 16.0 };
    if is_next {
        ui.glow(centre, 3.0 * RADIUS, theme::GOLD.alpha(0.45));
    }
    ui.fill(disc.shifted(0.0, 5.0), corner, ground.mix(Rgba::BLACK, 0.5));
    ui.gradient(disc, corner, ground.mix(Rgba::WHITE, 0.16), ground);
    ui.press_feedback(disc, corner, response);
    ui.icon(centre, if matches!(stop, Stop::Lesson(_)) { 38.0 } else { 28.0 }, plan::stop_figure(stop), ink);
    if is_next {
        // The player's pawn stands where they have come to.
        let arrival = ui.first_shown("traveller");
        let hop = (ui.flourish(arrival, 0.7) * 2.0 * PI).sin().abs();
        let pawn = outfit::worn(profile, Role::Pawn, Color::White);
        ui.showcase(
            Rect::around(centre + vec2(-RADIUS - 8.0, 2.0 - 10.0 * hop), 40.0, 48.0),
            Showcase::new(pawn),
        );
    }
    if stop.is_done(profile) {
        ui.stars(Rect { h: 14.0, ..cell }, 0.5, (stop.stars(profile), 3), theme::GOLD);
    }
    let place = Rect { y: cell.y + HEAD, h: cell.h - HEAD, ..cell.inset_xy(8.0, 0.0) };
    ui.paragraph(place, name, if is_next { label().color(theme::GOLD) } else { label() });
    response.activated
}
