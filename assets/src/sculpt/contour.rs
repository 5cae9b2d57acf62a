//! The rim drawn around a piece in play: an inside-out copy, which the vertex shader swells.

use std::collections::{HashMap, HashSet};

use glam::{IVec3, Vec3};

use super::mesh::{Mesh, Paint, Vertex};

/// Vertices this close become one. That keeps the shell whole along sharp edges, and far lighter than the piece.
const WELD: f32 = 0.048;

pub fn contour(piece: &Mesh) -> Mesh {
    let in_view =
        |vertex: &Vertex| vertex.openness > 0.45 && matches!(vertex.paint, Paint::Body | Paint::Trim);
    let (mut shell, mut counts) = (Mesh::default(), Vec::new());
    let (mut welded, mut made): (HashMap<IVec3, u32>, HashSet<[u32; 3]>) = Default::default();
    for [a, b, c] in piece.corners().filter(|corners| corners.iter().any(in_view)) {
        let mut triangle = [a, c, b].map(|corner| {
            let index = *welded.entry((corner.position / WELD).round().as_ivec3()).or_insert_with(|| {
                shell.vertices.push(Vertex { paint: Paint::Contour, ..Vertex::new(Vec3::ZERO, Vec3::ZERO) });
                counts.push(0.0);
                counts.len() as u32 - 1
            });
            shell.vertices[index as usize].position += corner.position;
            shell.vertices[index as usize].normal += corner.normal;
            counts[index as usize] += 1.0;
            index
        });
        let lowest = (0..3).min_by_key(|&corner| triangle[corner]).unwrap_or(0);
        triangle.rotate_left(lowest);
        if triangle[0] != triangle[1]
            && triangle[1] != triangle[2]
            && triangle[0] != triangle[2]
            && made.insert(triangle)
        {
            shell.triangles.push(triangle);
        }
    }
    for (vertex, count) in shell.vertices.iter_mut().zip(counts) {
        (vertex.position, vertex.normal) = (vertex.position / count, vertex.normal.normalize_or(Vec3::Y));
    }
    shell
}
