//! What the modelled horses have in common: eyes, ears, straps and a mane, each fitted to the clay.

use std::f32::consts::PI;

use glam::{Vec2, Vec3, Vec4, vec3};

use crate::sculpt::Detail;
use crate::sculpt::mesh::{Mesh, Paint};
use crate::sculpt::tools::{Bead, Clay, bezier};

/// `part`, which faces +Z, set into both sides of the head at this point of its profile.
pub fn on_both_sides(clay: &Clay, [x, y]: [f32; 2], part: Mesh) -> Mesh {
    let (point, normal) = clay.surface(vec3(x, y, 0.0), Vec3::Z);
    part.stuck_on(point, normal).mirrored(Vec3::Z)
}

/// An almond eye under a lid, slanting down toward the muzzle.
pub fn eye(detail: Detail, size: f32, paint: Paint) -> Mesh {
    let ball = detail.ball(size).scaled(1.3, 0.9, 0.6).paint(paint);
    let lid = [[-1.6, -0.1, -0.1, 0.15], [0.0, 1.8, 0.6, 0.6], [1.6, -0.1, -0.1, 0.15]];
    let glint = detail.ball(size * 0.22).at(0.0, size * 0.25, size * 0.5).paint(Paint::White);
    (ball + glint + detail.tube(&lid.map(|bead| bead.map(|part| part * size)))).turned(Vec3::Z, -24.0)
}

/// A pair of leaf-shaped ears, hollow at the front, leaning forward by `lean` degrees.
pub fn ears(detail: Detail, [x, y, z]: [f32; 3], [length, width]: [f32; 2], lean: f32) -> Mesh {
    let leaf = [[0.6, 0.0, 0.0], [1.25, 0.42, 1.0], [0.12, 0.98, 0.02], [0.0, 1.0, 0.0]];
    let ear = detail.lathe(&leaf.map(|[r, y, round]| [r * width, y * length, round])).warped(|point| {
        let front = (point.x / width).max(0.0);
        point - Vec3::X * width * 0.92 * front.powi(3)
    });
    ear.turned(Vec3::Y, -35.0).turned(Vec3::X, 13.0).turned(Vec3::Z, -lean).at(x, y, z).mirrored(Vec3::Z)
}

fn strap(detail: Detail, wire: f32, point_at: impl Fn(f32) -> Vec3) -> Mesh {
    let steps = detail.pick(6, 20);
    let path: Vec<Vec4> = (0..=steps).map(|step| point_at(step as f32 / steps as f32).extend(wire)).collect();
    detail.sweep(&path).mirrored(Vec3::Z).paint(Paint::Trim)
}

/// A noseband around `nose`, tilted to `degrees`, and a strap from it up each cheek to `temple`.
pub fn bridle(detail: Detail, clay: &Clay, nose: Vec2, degrees: f32, temple: Vec2) -> Mesh {
    const WIRE: f32 = 0.0105;
    let up = Vec2::from_angle(degrees.to_radians()).extend(0.0);
    let band = |t: f32| clay.surface(nose.extend(0.0), up * (t * PI).cos() + Vec3::Z * (t * PI).sin()).0;
    let sag = |t: f32| Vec2::NEG_Y * 0.1 * t * (1.0 - t);
    let cheek = |t: f32| clay.surface((nose.lerp(temple, t) + sag(t)).extend(0.0), Vec3::Z).0;
    let stud = detail.ball(0.023).scaled(1.0, 1.0, 0.7).paint(Paint::Trim);
    strap(detail, WIRE, band)
        + strap(detail, WIRE, cheek)
        + on_both_sides(clay, nose.into(), stud.clone())
        + on_both_sides(clay, temple.into(), stud)
}

/// `count` locks along the back of `neck`, from `span[0]` to `span[1]` of the way up it.
///
/// `lock` is given how far up the mane it is, from 0 to 1. It grows along +Y, with +X toward the head.
pub fn mane(neck: &[Bead], span: [f32; 2], count: usize, lock: impl Fn(f32) -> Mesh) -> Mesh {
    let placed = |index: usize| {
        let fraction = index as f32 / (count - 1) as f32;
        let t = span[0] + (span[1] - span[0]) * fraction;
        let bead = bezier(neck, t);
        let along = (bezier(neck, t + 0.01) - bead).truncate().truncate().normalize();
        let root = bead.truncate().truncate() + along.perp() * bead.w;
        lock(fraction).turned(Vec3::Z, along.to_angle().to_degrees()).at(root.x, root.y, 0.0)
    };
    (0..count).map(placed).sum::<Mesh>().paint(Paint::Trim)
}
