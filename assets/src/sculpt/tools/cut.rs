//! Sawing a convex mesh.

use glam::{Vec2, Vec3};

use crate::sculpt::mesh::{Mesh, Paint, Vertex};

fn between(from: Vertex, to: Vertex, t: f32) -> Vertex {
    Vertex {
        position: from.position.lerp(to.position, t),
        normal: from.normal.lerp(to.normal, t).normalize(),
        edge: from.edge + (to.edge - from.edge) * t,
        ..from
    }
}

impl Mesh {
    fn fan(&mut self, polygon: &[Vertex]) {
        let first = self.vertices.len();
        self.vertices.extend(polygon);
        (2..polygon.len()).for_each(|corner| self.face([first, first + corner - 1, first + corner]));
    }

    /// Removes all that lies beyond `point` along `normal`, and closes the cut with trim.
    fn cut(&self, point: Vec3, normal: Vec3) -> Mesh {
        let beyond = |vertex: Vertex| (vertex.position - point).dot(normal);
        let mut kept = Mesh { vertices: self.vertices.clone(), triangles: Vec::new() };
        let mut rim = Vec::new();
        for (&triangle, [a, b, c]) in self.triangles.iter().zip(self.corners()) {
            if [a, b, c].iter().all(|&corner| beyond(corner) <= 0.0) {
                kept.triangles.push(triangle);
                continue;
            }
            let mut polygon = Vec::new();
            for (from, to) in [(a, b), (b, c), (c, a)] {
                if beyond(from) <= 0.0 {
                    polygon.push(from);
                }
                if (beyond(from) <= 0.0) != (beyond(to) <= 0.0) {
                    let crossing = between(from, to, beyond(from) / (beyond(from) - beyond(to)));
                    polygon.push(crossing);
                    rim.push(crossing.position);
                }
            }
            kept.fan(&polygon);
        }
        let middle = rim.iter().sum::<Vec3>() / rim.len() as f32;
        for edge in rim.chunks(2) {
            let corners = [middle, edge[0], edge[1]];
            kept.fan(&corners.map(|corner| Vertex { paint: Paint::Trim, ..Vertex::new(corner, normal) }));
        }
        kept
    }

    /// Saws a bishop's slit, `width` wide, from the upper right down to height `y` near the axis.
    pub(in crate::sculpt) fn slit(self, y: f32, width: f32) -> Mesh {
        let outward = Vec2::from_angle(52_f32.to_radians());
        let (along, across) = (outward.extend(0.0), outward.perp().extend(0.0));
        let end = Vec3::new(-0.005, y, 0.0);
        let mouth = self.cut(end, -along);
        // Lips of trim keep the slit in sight on a small dark bishop, which would otherwise pass for a pawn.
        let lip = |side: Vec3| {
            let (inner, outer) = (end - side * width / 2.0, end - side * (width / 2.0 + 0.028));
            mouth.cut(outer, side) + mouth.cut(inner, side).cut(outer, -side).paint(Paint::Trim)
        };
        (self.cut(end, along) + lip(across) + lip(-across)).compacted()
    }

    /// Without the vertices that no triangle uses.
    fn compacted(mut self) -> Mesh {
        let mut renumbered = vec![None; self.vertices.len()];
        let mut vertices = Vec::new();
        for index in self.triangles.iter_mut().flatten() {
            *index = *renumbered[*index as usize].get_or_insert_with(|| {
                vertices.push(self.vertices[*index as usize]);
                vertices.len() as u32 - 1
            });
        }
        Mesh { vertices, triangles: self.triangles }
    }
}
