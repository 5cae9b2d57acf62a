//! The board's camera: its default angle, and the player's limited orbit around that.

use std::f32::consts::{FRAC_PI_2, PI};

use chess_core::rules::Color;
use glam::{Vec2, Vec3, vec2, vec3};

use super::BoardView;
use crate::scene::{Angle, BoardModel, Lens};
use crate::ui::Ui;

const PITCH: f32 = 64.0 * PI / 180.0;
/// A phone has height to spare, and small squares that must not hide behind pieces.
const PORTRAIT_PITCH: f32 = 76.0 * PI / 180.0;
const ORBIT_LOW: Vec2 = vec2(-0.7, -0.4);
const ORBIT_HIGH: Vec2 = vec2(0.7, 0.2);
const RADIANS_PER_POINT: f32 = 0.005;

/// Yaw and pitch away from the default.
#[derive(Default)]
pub(super) struct Orbit(Vec2);

impl Orbit {
    pub fn drag(&mut self, points: Vec2) {
        self.0 = (self.0 + vec2(-points.x, points.y) * RADIANS_PER_POINT).clamp(ORBIT_LOW, ORBIT_HIGH);
    }

    pub fn is_default(&self) -> bool {
        self.0 == Vec2::ZERO
    }

    pub fn angle(&self, ui: &mut Ui, view: &BoardView) -> Angle {
        let seat = if view.seat == Color::White { 0.0 } else { PI };
        if view.style.flat {
            return Angle { yaw: seat, pitch: FRAC_PI_2 };
        }
        let pitch = if ui.is_portrait() { PORTRAIT_PITCH } else { PITCH };
        let mut follow = |id, target| {
            let eased = ui.glide(id, target, 0.25);
            if self.is_default() { eased } else { target }
        };
        let orbit = vec2(follow("board-yaw", self.0.x), follow("board-pitch", self.0.y));
        Angle { yaw: ui.glide("board-seat", seat, 0.45) + orbit.x, pitch: pitch + orbit.y }
    }
}

pub(super) fn lens(view: &BoardView, angle: Angle) -> Lens {
    let corners = [vec3(-1.0, 0.0, -1.0), vec3(1.0, 0.0, -1.0), vec3(-1.0, 0.0, 1.0), vec3(1.0, 0.0, 1.0)];
    let frame = corners.map(|corner| corner * (view.grid.half() + BoardModel::FRAME));
    if view.style.flat {
        return Lens::fit(view.rect, angle, &frame);
    }
    let underside = frame.map(|corner| corner - Vec3::Y * BoardModel::THICKNESS);
    // Pieces lean away from the eye.
    let crown = Vec3::Y - vec3(angle.yaw.sin(), 0.0, angle.yaw.cos()) * 0.6;
    let crowns = corners.map(|corner| corner * (view.grid.half() - 0.5) + crown);
    Lens::fit(view.rect, angle, [frame, underside, crowns].as_flattened())
}
