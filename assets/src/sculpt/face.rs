//! A character's face, in each mood.

use glam::{Vec3, vec3};

use super::Detail;
use super::characters::{HEAD, HEAD_RADIUS};
use super::mesh::{Mesh, Paint};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mood {
    Calm,
    Blinking,
    Thinking,
    Wincing,
    Glad,
}

pub fn mesh(mood: Mood, detail: Detail) -> Mesh {
    let on_head = |part: Mesh, x: f32, y: f32| {
        let facing = vec3(x, y, 1.0).normalize();
        part.stuck_on(facing * HEAD_RADIUS, facing).raised(HEAD)
    };
    // A stroke that bows up by `arch`.
    let stroke = |half: f32, arch: f32| {
        detail
            .tube(&[[-half, 0.0, 0.0, 0.011], [0.0, 2.0 * arch, 0.012, 0.016], [half, 0.0, 0.0, 0.011]])
            .paint(Paint::Ink)
    };
    let open = |[x, y]: [f32; 2]| {
        let disc = |size: f32, paint| detail.ball(size).scaled(0.88, 1.08, 0.36).paint(paint);
        disc(0.064, Paint::White)
            + disc(0.044, Paint::Ink).at(x, y, 0.014)
            + disc(0.014, Paint::White).at(x - 0.012, y + 0.018, 0.03)
    };
    let pair = |eye: Mesh| on_head(eye.clone(), -0.4, 0.12) + on_head(eye, 0.4, 0.12);
    let brow = |degrees: f32, x: f32, y: f32| on_head(stroke(0.042, 0.008).turned(Vec3::Z, degrees), x, y);
    let mouth = |part: Mesh| on_head(part, 0.0, -0.36);
    match mood {
        Mood::Calm => pair(open([0.0, -0.006])) + mouth(stroke(0.05, -0.022)),
        Mood::Blinking => pair(stroke(0.048, -0.014)) + mouth(stroke(0.05, -0.022)),
        Mood::Thinking => {
            pair(open([0.012, -0.022]))
                + brow(14.0, 0.4, 0.5)
                + brow(8.0, -0.4, 0.42)
                + mouth(stroke(0.03, 0.0).turned(Vec3::Z, 10.0))
        }
        Mood::Wincing => {
            let squeezed = (stroke(0.042, 0.0).turned(Vec3::Z, 24.0).raised(0.017)).mirrored(Vec3::Y);
            (on_head(squeezed, 0.4, 0.12) + brow(-20.0, 0.4, 0.46)).mirrored(Vec3::X)
                + mouth(stroke(0.05, 0.022).raised(-0.02))
        }
        Mood::Glad => {
            pair(stroke(0.048, 0.026)) + mouth(detail.ball(0.055).scaled(1.15, 0.8, 0.3).paint(Paint::Ink))
        }
    }
}
