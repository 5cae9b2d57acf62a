//! What the lights and the level of detail need to know about the camera.

use glam::{Quat, Vec3};

use crate::scene::Camera;

/// The lights tip with the camera by this fraction of its pitch, so that a piece is as well lit from above as
/// from the side.
const RIG_TILT: f32 = 0.72;

#[derive(Clone, Copy)]
pub struct View {
    pub camera: Camera,
    pub right: Vec3,
    pub up: Vec3,
    /// The lighting rig's right, up and toward the viewer.
    pub rig: [Vec3; 3],
    /// The way that shadows fall on the table.
    pub shadow_way: Vec3,
    /// Pixels to a unit, at a depth of 1.
    focal_length: f32,
}

impl View {
    pub fn new(camera: Camera, screen_height: f32) -> View {
        // The projection may be off centre, which mixes the depth row into the others.
        let row = |index: usize| camera.view_projection.row(index).truncate();
        let forward = row(3).try_normalize().unwrap_or_else(|| row(2).normalize());
        let right = row(0).reject_from_normalized(forward).normalize();
        let up = right.cross(forward);
        let level = right.cross(Vec3::Y).normalize_or(Vec3::Z);
        let pitch = (-forward.y).atan2(-forward.dot(level));
        let tilt = Quat::from_axis_angle(right, -pitch * RIG_TILT);
        View {
            camera,
            right,
            up,
            rig: [right, tilt * Vec3::Y, tilt * level],
            shadow_way: (right * 0.9 - level * 0.44).normalize(),
            focal_length: row(1).dot(up).abs() * screen_height / 2.0,
        }
    }

    /// The size of a pixel at `point`, in the table's units.
    pub fn pixel_at(&self, point: Vec3) -> f32 {
        self.camera.view_projection.row(3).dot(point.extend(1.0)).abs() / self.focal_length
    }
}

#[cfg(test)]
mod tests {
    use glam::{Mat4, vec3};

    use super::{Camera, Vec3, View};

    #[test]
    fn an_off_centre_camera_on_blacks_side_is_read_back() {
        let eye = vec3(0.0, 8.0, -6.0);
        let lens = Mat4::perspective_rh_gl(90_f32.to_radians(), 2.0, 1.0, 20.0);
        let shifted = Mat4::from_translation(vec3(0.4, -0.3, 0.0)) * lens;
        let view_projection = shifted * Mat4::look_at_rh(eye, Vec3::ZERO, Vec3::Y);
        let view = View::new(Camera { view_projection, eye }, 1000.0);
        assert!(view.right.abs_diff_eq(Vec3::NEG_X, 1e-4));
        assert!(view.shadow_way.x < 0.0 && view.shadow_way.z > 0.0);
        assert!((view.pixel_at(Vec3::ZERO) - 0.02).abs() < 1e-4);
    }
}
