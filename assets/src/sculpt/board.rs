//! The board: a slab with rounded corners and a moulded edge.

use glam::{Vec2, Vec3, vec3};

use super::Detail;
use super::mesh::{Mesh, Vertex};

const CORNER: f32 = 0.2;

/// A board that reaches `half` from its middle along X and Z, with its top at y = 0.
pub fn board(half: Vec2, thickness: f32) -> Mesh {
    let moulding = [
        [-0.05, -thickness, 0.0],
        [0.0, -thickness, 0.03],
        [0.0, -thickness * 0.68, 0.02],
        [-0.025, -thickness * 0.6, 0.015],
        [-0.025, -thickness * 0.42, 0.015],
        [0.0, -thickness * 0.34, 0.02],
        [0.0, -0.05, 0.015],
        [-0.05, 0.0, 0.015],
        [-0.08, 0.0, 0.0],
    ];
    let corners = [(1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)];
    let outline = Detail::Close.closed_curve(&corners.map(|(x, z)| [x * half.x, z * half.y, CORNER]));
    let vertices = Detail::Close.open_curve(&moulding).into_iter().flat_map(|level| {
        outline.iter().map(move |edge| {
            let (flat, out) = (edge.point + edge.normal * level.point.x, edge.normal * level.normal.x);
            Vertex::new(vec3(flat.x, level.point.y, flat.y), vec3(out.x, level.normal.y, out.y))
        })
    });
    let mut mesh = Mesh::skin(vertices.collect(), outline.len());
    let (middle, rim) = (mesh.vertices.len(), mesh.vertices.len() - outline.len());
    mesh.vertices.push(Vertex::new(Vec3::ZERO, Vec3::Y));
    for corner in 0..outline.len() {
        mesh.face([middle, rim + corner, rim + (corner + 1) % outline.len()]);
    }
    mesh
}
