//! A long lens on the table: where points land on screen, and what lies under a finger.

use glam::{Mat4, Vec2, Vec3, vec2, vec3};

use super::Rect;
use super::stage::Camera;

/// The eye stands this many times the subject's radius away.
const DISTANCE: f32 = 5.0;

/// Where the eye is, in radians: turned about the table from White's seat, and raised above it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Angle {
    pub yaw: f32,
    pub pitch: f32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Lens {
    /// From the table to points on screen, before the perspective divide.
    to_screen: Mat4,
    eye: Vec3,
    right: Vec3,
}

impl Lens {
    /// The view from `angle` that shows all of `subject` as large as `rect` allows.
    pub fn fit(rect: Rect, angle: Angle, subject: &[Vec3]) -> Lens {
        let (low, high) = subject
            .iter()
            .fold((Vec3::MAX, Vec3::MIN), |(low, high), &point| (low.min(point), high.max(point)));
        let (target, radius) = (low.midpoint(high), low.distance(high) / 2.0);
        let right = vec3(angle.yaw.cos(), 0.0, -angle.yaw.sin());
        let toward_eye = right.cross(Vec3::Y) * angle.pitch.cos() + Vec3::Y * angle.pitch.sin();
        let eye = target + toward_eye * radius * DISTANCE;
        // Near and far stay close, for phones with 16 bits of depth.
        let projection =
            Mat4::perspective_rh_gl(0.5, 1.0, radius * (DISTANCE - 2.5), radius * (DISTANCE + 2.5));
        let raw = projection * Mat4::look_at_rh(eye, target, toward_eye.cross(right));

        let seen = subject.iter().map(|&point| raw.project_point3(point).truncate());
        let (low, high) =
            seen.fold((Vec2::MAX, Vec2::MIN), |(low, high), point| (low.min(point), high.max(point)));
        let scale = (vec2(rect.w, rect.h).max(Vec2::ONE) / (high - low)).min_element();
        let place = Mat4::from_translation(rect.centre().extend(0.0))
            * Mat4::from_scale(vec3(scale, -scale, 1.0))
            * Mat4::from_translation(-low.midpoint(high).extend(0.0));
        Lens { to_screen: place * raw, eye, right }
    }

    pub fn project(&self, point: Vec3) -> Vec2 {
        self.to_screen.project_point3(point).truncate()
    }

    /// How many points one unit covers at this place.
    pub fn scale_at(&self, point: Vec3) -> f32 {
        self.project(point).distance(self.project(point + self.right))
    }

    /// From an upright piece at `foot` to where it is drawn.
    pub fn lean(&self, foot: Vec3) -> Mat4 {
        assets::sculpt::lean(self.eye, self.right, foot)
    }

    pub fn distance_to(&self, point: Vec3) -> f32 {
        self.eye.distance(point)
    }

    /// The place on the table that lies under a point on screen.
    pub fn ground(&self, point: Vec2) -> Vec3 {
        let ray = self.to_screen.inverse().project_point3(point.extend(0.0)) - self.eye;
        (self.eye - ray * self.eye.y / ray.y.min(-1e-3)) * vec3(1.0, 0.0, 1.0)
    }

    pub fn camera(&self, window: Rect) -> Camera {
        let to_clip = Mat4::from_translation(vec3(-1.0, 1.0, 0.0))
            * Mat4::from_scale(vec3(2.0 / window.w, -2.0 / window.h, 1.0));
        Camera { view_projection: to_clip * self.to_screen, eye: self.eye }
    }
}

#[cfg(test)]
mod tests {
    use glam::vec3;

    use super::{Angle, Lens, Rect};

    #[test]
    fn the_subject_fits_and_a_point_on_the_table_is_found_again() {
        let rect = Rect::new(20.0, 100.0, 350.0, 500.0);
        let corners =
            [vec3(-4.0, 0.0, -4.0), vec3(4.0, 0.0, -4.0), vec3(-4.0, 0.0, 4.0), vec3(4.0, 0.0, 4.0)];
        for (yaw, pitch) in [(0.0, 1.0), (3.0, 0.7), (0.0, std::f32::consts::FRAC_PI_2)] {
            let lens = Lens::fit(rect, Angle { yaw, pitch }, &corners);
            assert!(corners.iter().all(|&corner| rect.inset(-0.1).contains(lens.project(corner))));
            let point = vec3(1.5, 0.0, -2.5);
            assert!(lens.ground(lens.project(point)).distance(point) < 0.01);
        }
    }
}
