//! Flat outlines given depth and a rounded edge.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, Vec3};

use super::{Detail, Knot};
use crate::sculpt::mesh::{Mesh, Vertex};

/// Triangulates an anticlockwise polygon by clipping ears, smallest first to avoid slivers.
fn triangulate(points: &[Vec2]) -> Vec<[usize; 3]> {
    let mut left: Vec<usize> = (0..points.len()).collect();
    left.dedup_by(|a, b| points[*a].distance(points[*b]) < 1e-5);
    let mut triangles = Vec::new();
    while left.len() >= 3 {
        let ear = |at: usize| [at + left.len() - 1, at, at + 1].map(|index| left[index % left.len()]);
        let (mut best, mut shortest) = (0, f32::MAX);
        for at in 0..left.len() {
            let [a, b, c] = ear(at).map(|index| points[index]);
            let holds = |point: Vec2| {
                [(a, b), (b, c), (c, a)].iter().all(|&(p, q)| (q - p).perp_dot(point - p) > 1e-9)
            };
            let span = a.distance_squared(c);
            if span < shortest
                && (b - a).perp_dot(c - b) >= 0.0
                && !left.iter().any(|&other| holds(points[other]))
            {
                (best, shortest) = (at, span);
            }
        }
        triangles.push(ear(best));
        left.remove(best);
    }
    triangles
}

impl Detail {
    /// An anticlockwise outline in X and Y, `depth` thick along Z. Its corners must be rounder than `bevel`.
    pub(in crate::sculpt) fn slab(self, outline: &[Knot], depth: f32, bevel: f32) -> Mesh {
        let curve = self.closed_curve(outline);
        let steps = self.steps(bevel, FRAC_PI_2);
        let row = |side: f32, step: usize| {
            let (sin, cos) = (FRAC_PI_2 * step as f32 / steps as f32).sin_cos();
            curve.iter().map(move |sample| {
                let flat = sample.point - sample.normal * bevel * (1.0 - cos);
                let z = depth / 2.0 - bevel * (1.0 - sin);
                Vertex::new(flat.extend(side * z), (sample.normal * cos).extend(side * sin))
            })
        };
        let back = (0..=steps).rev().flat_map(|step| row(-1.0, step));
        let front = (0..=steps).flat_map(|step| row(1.0, step));
        let mut mesh = Mesh::skin(back.chain(front).collect(), curve.len());
        let face: Vec<Vec2> = row(1.0, steps).map(|vertex| vertex.position.truncate()).collect();
        let front_row = mesh.vertices.len() - curve.len();
        for triangle in triangulate(&face) {
            mesh.face(triangle);
            mesh.face(triangle.map(|corner| front_row + corner));
        }
        mesh
    }

    /// A slab that is the same on both sides of X = 0. `half` runs up its right side.
    pub(in crate::sculpt) fn even_slab(self, half: &[Knot], depth: f32, bevel: f32) -> Mesh {
        let left = half.iter().rev().filter(|knot| knot[0] > 0.0).map(|&[x, y, round]| [-x, y, round]);
        self.slab(&half.iter().copied().chain(left).collect::<Vec<_>>(), depth, bevel)
    }

    /// A box with rounded edges, standing on the origin.
    pub(in crate::sculpt) fn block(self, [width, height, depth]: [f32; 3], bevel: f32) -> Mesh {
        let round = bevel * 1.05;
        self.even_slab(&[[width / 2.0, 0.0, round], [width / 2.0, height, round]], depth, bevel)
    }

    /// `count` curved blocks standing in a circle on the origin, with the middle of one toward +Z.
    pub(in crate::sculpt) fn battlements(
        self,
        count: usize,
        radii: [f32; 2],
        height: f32,
        bevel: f32,
    ) -> Mesh {
        let half = std::f32::consts::PI / count as f32 * 0.68;
        let knot = |radius: f32, angle: f32, round: f32| [radius * angle.sin(), -radius * angle.cos(), round];
        let ([inner, outer], bulge, round) = (radii, 1.0 / half.cos(), bevel * 1.2);
        let side = [
            knot(outer * bulge, 0.0, 1.0),
            knot(outer, half, round),
            knot(inner, half, round),
            knot(inner * bulge, 0.0, 1.0),
        ];
        self.even_slab(&side, height, bevel)
            .turned(Vec3::X, -90.0)
            .raised(height / 2.0)
            .around(Vec3::Y, count)
    }
}
