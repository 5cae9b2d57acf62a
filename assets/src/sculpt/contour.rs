//! The line drawn around a piece's head in play: an inside-out copy, which the vertex shader swells.

use std::collections::HashMap;

use glam::{IVec3, Vec3};

use super::mesh::{Mesh, Paint, Vertex};

/// The line grows to its full width over this much height.
const TAPER: f32 = 0.1;

/// The contour of all that is above `neck`. A vertex's `edge` is its share of the full width.
pub fn contour(piece: &Mesh, neck: f32) -> Mesh {
    let in_view = |vertex: &Vertex| {
        vertex.position.y > neck
            && vertex.openness > 0.45
            && matches!(vertex.paint, Paint::Body | Paint::Trim)
    };
    let mut shell = Mesh::default();
    // Vertices in one place must swell as one, or the shell would split along sharp edges.
    let mut welded: HashMap<IVec3, u32> = HashMap::new();
    for [a, b, c] in piece.corners().filter(|corners| corners.iter().any(in_view)) {
        let triangle = [a, c, b].map(|corner| {
            let index = *welded.entry((corner.position * 2e3).round().as_ivec3()).or_insert_with(|| {
                let edge = ((corner.position.y - neck) / TAPER).clamp(0.0, 1.0);
                shell.vertices.push(Vertex { paint: Paint::Contour, edge, ..corner });
                shell.vertices.len() as u32 - 1
            });
            shell.vertices[index as usize].normal += corner.normal;
            index
        });
        shell.triangles.push(triangle);
    }
    shell.vertices.iter_mut().for_each(|vertex| vertex.normal = vertex.normal.normalize_or(Vec3::Y));
    shell
}
