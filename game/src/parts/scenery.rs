//! Paints a place: its backdrop, its table and its light.

use assets::places::{self, Daub, PLACES, Place, SIZE};
use glam::{Vec2, vec2};
use model::journey;
use model::profile::Profile;

use crate::scene::{Blend, Rect, Rgba, Shape};
use crate::ui::{Ui, theme};

/// What the player wears, or else the place of their chapter.
pub fn own_place(profile: &Profile) -> &'static Place {
    profile.place().unwrap_or_else(|| &PLACES[journey::next_stop(profile).chapter().index])
}

pub fn meeting_place(profile: &Profile, bot: Option<chess_core::bot::Bot>) -> &'static Place {
    profile.place().or(bot.map(places::of)).unwrap_or(&PLACES[1])
}

/// Fills the window. The table's far edge is at `horizon`, and the backdrop is centred there.
pub fn room(ui: &mut Ui, place: &Place, horizon: Vec2) {
    let window = ui.window();
    let (wall, table) =
        (Rect { h: horizon.y, ..window }, Rect { y: horizon.y, h: window.h - horizon.y, ..window });
    backdrop(ui, place, wall, horizon.x);
    // A header's words lie on this.
    let shade = theme::BACKDROP_EDGE;
    ui.fill(Rect { h: ui.area().y + 50.0, ..window }, 0.0, shade.alpha(0.62));
    ui.gradient(Rect { y: ui.area().y + 50.0, h: 30.0, ..window }, 0.0, shade.alpha(0.62), shade.alpha(0.0));
    let [far, near] = place.picture().table.map(Rgba::packed);
    ui.gradient(table, 0.0, far.mix(shade, 0.3), near.mix(shade, 0.6));
    ui.fill(Rect { h: 2.0, ..table }, 0.0, far.mix(Rgba::WHITE, 0.2));
    ui.clipped(table, |ui| {
        ui.glow(
            table.at(0.4, 0.2),
            table.w.max(table.h) * 0.55,
            Rgba::packed(place.picture().light).alpha(0.14),
        )
    });
}

/// The place in a frame of this colour.
pub fn postcard(ui: &mut Ui, place: &Place, rect: Rect, frame: Rgba) {
    let mut wall = rect;
    let [far, near] = place.picture().table.map(Rgba::packed);
    ui.gradient(wall.cut_bottom((rect.h * 0.13).round()), 0.0, far, far.mix(near, 0.4));
    backdrop(ui, place, wall, wall.centre().x);
    ui.clipped(rect, |ui| ui.outline(rect.inset(-6.0), theme::CONTROL_RADIUS + 6.0, 6.0, frame));
}

/// A wide `rect` gets the picture again, mirrored, and fading into shadow to either side.
fn backdrop(ui: &mut Ui, place: &Place, rect: Rect, middle: f32) {
    if !ui.shows(rect) {
        return;
    }
    let (picture, size) = (place.picture(), Vec2::from(SIZE));
    let scale = (rect.h / size.y).max((rect.w / size.x).min(1.15));
    let width = size.x * scale;
    let copy_at = |x: f32| ((x - middle) / width).round() as i32;
    ui.clipped(rect, |ui| {
        let top = rect.bottom() - size.y * scale;
        ui.gradient(
            Rect { y: top, h: size.y * scale, ..rect },
            0.0,
            Rgba::packed(picture.sky[0]),
            Rgba::packed(picture.sky[1]),
        );
        for copy in copy_at(rect.x + 0.5)..=copy_at(rect.right() - 0.5) {
            let (centre, way) = (middle + copy as f32 * width, if copy % 2 == 0 { scale } else { -scale });
            let at = |x: f32, y: f32| vec2(centre + (x - size.x / 2.0) * way, top + y * scale);
            picture.daubs.iter().for_each(|&(daub, colour)| paint(ui, daub, Rgba::packed(colour), at, scale));
        }
        for way in [-1.0, 1.0] {
            let [lit, dim, far] = [0.42, 0.9, 20.0].map(|widths| middle + way * widths * width);
            let shade = theme::BACKDROP_EDGE.mix(Rgba::packed(picture.sky[0]), 0.3).alpha(0.86);
            for (from, to, start) in
                [(lit, dim, shade.alpha(0.0)), (dim, far, shade)].into_iter().filter(|_| rect.w > width + 1.0)
            {
                let corners = [
                    vec2(from, rect.y),
                    vec2(to, rect.y),
                    vec2(to, rect.bottom()),
                    vec2(from, rect.bottom()),
                ];
                ui.shape(Shape::Quad { corners, colors: [start, shade, shade, start], blend: Blend::Over });
            }
        }
    });
}

fn paint(ui: &mut Ui, daub: Daub, color: Rgba, at: impl Fn(f32, f32) -> Vec2, scale: f32) {
    match daub {
        Daub::Box([x, y, w, h, round]) => {
            ui.fill(Rect::around(at(x + w / 2.0, y + h / 2.0), w * scale, h * scale), round * scale, color)
        }
        Daub::Patch(corners) => {
            ui.polygon([0, 2, 4, 6].map(|index| at(corners[index], corners[index + 1])), color)
        }
        Daub::Line([x, y, to_x, to_y, width]) => ui.line(at(x, y), at(to_x, to_y), width * scale, color),
        Daub::Glow([x, y, radius]) => ui.glow(at(x, y), radius * scale, color),
    }
}
