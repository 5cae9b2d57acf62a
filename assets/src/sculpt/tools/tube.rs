//! Round shapes swept along a path: locks of mane, horns, straps and ears.

use std::f32::consts::{PI, TAU};

use glam::{Vec3, Vec4};

use super::Detail;
use crate::sculpt::mesh::{Mesh, Vertex};

/// A point with a radius: x, y, z and r.
pub type Bead = [f32; 4];

/// The point and radius at `t` along the Bézier curve with these controls.
pub fn bezier(controls: &[Bead], t: f32) -> Vec4 {
    let mut points: Vec<Vec4> = controls.iter().copied().map(Vec4::from).collect();
    for remaining in (1..points.len()).rev() {
        for index in 0..remaining {
            points[index] = points[index].lerp(points[index + 1], t);
        }
    }
    points[0]
}

impl Detail {
    /// A tube along a Bézier curve, whose radius follows the same curve.
    pub(in crate::sculpt) fn tube(self, controls: &[Bead]) -> Mesh {
        let legs =
            controls.windows(2).map(|pair| Vec3::from_slice(&pair[0]).distance(Vec3::from_slice(&pair[1])));
        let steps = if controls.len() == 2 { 1 } else { self.steps(legs.sum(), PI / 3.0).max(3) };
        let path: Vec<Vec4> = (0..=steps).map(|step| bezier(controls, step as f32 / steps as f32)).collect();
        self.sweep(&path)
    }

    /// A tube through each point in turn, closed at both ends.
    pub(in crate::sculpt) fn sweep(self, path: &[Vec4]) -> Mesh {
        let sides = self.steps(path.iter().map(|bead| bead.w).fold(0.0, f32::max), TAU).max(4);
        let last = path.len() - 1;
        let mut across = Vec3::new(0.01, 0.02, 1.0);
        let mut vertices = Vec::new();
        for (index, bead) in path.iter().enumerate() {
            let change = path[(index + 1).min(last)] - path[index.saturating_sub(1)];
            let (along, flare) = (change.truncate().normalize(), change.w / change.truncate().length());
            across = across.reject_from_normalized(along).normalize();
            let tip = |way: Vec3| vec![Vertex::new(bead.truncate() + way * bead.w * 0.6, way); sides];
            if index == 0 {
                vertices.extend(tip(-along));
            }
            vertices.extend((0..sides).map(|side| {
                let (sin, cos) = (TAU * side as f32 / sides as f32).sin_cos();
                let out = across * cos + along.cross(across) * sin;
                Vertex::new(bead.truncate() + out * bead.w, (out - along * flare).normalize())
            }));
            if index == last {
                vertices.extend(tip(along));
            }
        }
        Mesh::skin(vertices, sides)
    }
}
