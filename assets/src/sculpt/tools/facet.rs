//! Shapes cut in flat planes. Each facet has a narrow border that catches the light.

use std::f32::consts::TAU;

use glam::{Vec3, vec3};

use crate::sculpt::mesh::{Mesh, Vertex};

const BORDER: f32 = 0.007;

/// Twice the area of a polygon, along its normal.
fn area(corners: &[Vec3]) -> Vec3 {
    (2..corners.len()).map(|index| (corners[index - 1] - corners[0]).cross(corners[index] - corners[0])).sum()
}

fn facet(corners: &[Vec3]) -> Mesh {
    let (count, normal) = (corners.len(), area(corners).normalize());
    let edge = |index: usize| corners[(index + 1) % count] - corners[index % count];
    let perimeter: f32 = (0..count).map(|index| edge(index).length()).sum();
    let border = BORDER.min(0.4 * area(corners).length() / perimeter);
    let inward = |index: usize| {
        let [before, after] = [index + count - 1, index].map(|side| normal.cross(edge(side)).normalize());
        (before + after) / (1.0 + before.dot(after)).max(0.02)
    };
    let outer = (0..count).map(|index| Vertex {
        edge: 1.0,
        ..Vertex::new(corners[index], (normal - inward(index).normalize() * 0.25).normalize())
    });
    let inner = (0..count).map(|index| Vertex::new(corners[index] + inward(index) * border, normal));
    let mut mesh = Mesh::skin(outer.chain(inner).collect(), count);
    (2..count).for_each(|corner| mesh.face([count, count + corner - 1, count + corner]));
    mesh
}

/// A quadrilateral as it is if flat, or else folded along its shorter diagonal.
fn flattened([a, b, c, d]: [Vec3; 4]) -> Vec<Vec<Vec3>> {
    let [first, second] =
        if a.distance(c) < b.distance(d) { [[a, b, c], [a, c, d]] } else { [[a, b, d], [b, c, d]] };
    if area(&first).normalize_or_zero().dot(area(&second).normalize_or_zero()) > 0.995 {
        return vec![vec![a, b, c, d]];
    }
    vec![first.to_vec(), second.to_vec()]
}

/// Joins rings, all with the same number of corners, into a closed solid.
pub fn loft(rings: &[Vec<Vec3>]) -> Mesh {
    let count = rings[0].len();
    let mut faces = vec![rings[0].iter().rev().copied().collect(), rings[rings.len() - 1].clone()];
    for pair in rings.windows(2) {
        for (here, next) in (0..count).map(|corner| (corner, (corner + 1) % count)) {
            faces.extend(flattened([pair[0][here], pair[0][next], pair[1][next], pair[1][here]]));
        }
    }
    faces.retain(|face| area(face).length() > 1e-7);
    if faces.iter().map(|face| area(face).dot(face[0])).sum::<f32>() < 0.0 {
        faces.iter_mut().for_each(|face| face.reverse());
    }
    faces.iter().map(|face| facet(face)).sum()
}

/// An upright crystal. Each level is a radius, a height, and a twist counted in half sides.
pub fn crystal(sides: usize, levels: &[[f32; 3]]) -> Mesh {
    let ring = |&[radius, y, twist]: &[f32; 3]| {
        let angles = (0..sides).map(|side| TAU * (side as f32 + 0.5 + twist / 2.0) / sides as f32);
        angles.map(|angle| vec3(radius * angle.sin(), y, radius * angle.cos())).collect()
    };
    loft(&levels.iter().map(ring).collect::<Vec<_>>())
}

/// A four-sided spike from `root` to `tip`, at its widest a third of the way along.
pub fn shard(root: [f32; 3], tip: [f32; 3], radius: f32) -> Mesh {
    let (root, tip) = (Vec3::from(root), Vec3::from(tip));
    let along = (tip - root).normalize();
    let across = Vec3::Z.reject_from_normalized(along).normalize();
    let waist = [across, along.cross(across), -across, across.cross(along)];
    loft(&[vec![root; 4], waist.map(|out| root.lerp(tip, 0.33) + out * radius).to_vec(), vec![tip; 4]])
}
