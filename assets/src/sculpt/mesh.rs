//! Triangle meshes, and the ways to place and join them.

use std::f32::consts::TAU;
use std::iter::Sum;
use std::ops::Add;

use glam::{Affine3A, Quat, Vec3, vec3};

/// What a part is made of. The shaders know these by number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Body = 0,
    Trim = 1,
    /// Shines in the accent colour.
    Gem = 2,
    Gold = 3,
    /// Glossy black.
    Ink = 4,
    /// The white of an eye; on a prop, cloth in the accent colour.
    White = 5,
    Contour = 6,
}

#[derive(Clone, Copy, Debug)]
pub struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    pub paint: Paint,
    /// 1 in the open, falling toward 0 deep in a crease.
    pub openness: f32,
    /// 1 on the edge of a facet.
    pub edge: f32,
    /// Radians a second about the upright axis.
    pub spin: f32,
}

impl Vertex {
    pub(super) fn new(position: Vec3, normal: Vec3) -> Vertex {
        Vertex { position, normal, paint: Paint::Body, openness: 1.0, edge: 0.0, spin: 0.0 }
    }
}

/// Triangles wind anticlockwise, seen from outside.
#[derive(Clone, Debug, Default)]
pub struct Mesh {
    pub vertices: Vec<Vertex>,
    pub triangles: Vec<[u32; 3]>,
}

impl Mesh {
    /// Joins rows of `columns` vertices into a skin, with each row closed into a loop.
    pub(super) fn skin(vertices: Vec<Vertex>, columns: usize) -> Mesh {
        let mut mesh = Mesh { vertices, triangles: Vec::new() };
        for row in (columns..mesh.vertices.len()).step_by(columns) {
            for column in 0..columns {
                let (here, next) = (row + column, row + (column + 1) % columns);
                mesh.face([here - columns, next - columns, next]);
                mesh.face([here - columns, next, here]);
            }
        }
        mesh
    }

    /// Adds a triangle, wound to agree with its normals. One with no area is dropped.
    pub(super) fn face(&mut self, corners: [usize; 3]) {
        let [a, b, c] = corners.map(|corner| self.vertices[corner]);
        let area = (b.position - a.position).cross(c.position - a.position);
        if area.length_squared() > 1e-16 {
            let [i, j, k] = corners.map(|corner| corner as u32);
            let agrees = area.dot(a.normal + b.normal + c.normal) >= 0.0;
            self.triangles.push(if agrees { [i, j, k] } else { [i, k, j] });
        }
    }

    /// The lowest and highest corners of the box around the mesh.
    pub(super) fn bounds(&self) -> (Vec3, Vec3) {
        let positions = self.vertices.iter().map(|vertex| vertex.position);
        positions.fold((Vec3::MAX, Vec3::MIN), |(low, high), point| (low.min(point), high.max(point)))
    }

    pub(super) fn corners(&self) -> impl Iterator<Item = [Vertex; 3]> {
        self.triangles.iter().map(|triangle| triangle.map(|index| self.vertices[index as usize]))
    }

    fn each(mut self, change: impl Fn(&mut Vertex)) -> Mesh {
        self.vertices.iter_mut().for_each(change);
        self
    }

    pub(super) fn paint(self, paint: Paint) -> Mesh {
        self.each(|vertex| vertex.paint = paint)
    }

    pub(super) fn spinning(self, spin: f32) -> Mesh {
        self.each(|vertex| vertex.spin = spin)
    }

    fn transformed(mut self, transform: Affine3A) -> Mesh {
        if transform.matrix3.determinant() < 0.0 {
            self.triangles.iter_mut().for_each(|triangle| triangle.swap(1, 2));
        }
        let normals = transform.matrix3.inverse().transpose();
        self.each(|vertex| {
            vertex.position = transform.transform_point3(vertex.position);
            vertex.normal = (normals * vertex.normal).normalize();
        })
    }

    pub(super) fn at(self, x: f32, y: f32, z: f32) -> Mesh {
        self.transformed(Affine3A::from_translation(vec3(x, y, z)))
    }

    pub(super) fn raised(self, y: f32) -> Mesh {
        self.at(0.0, y, 0.0)
    }

    pub(super) fn scaled(self, x: f32, y: f32, z: f32) -> Mesh {
        self.transformed(Affine3A::from_scale(vec3(x, y, z)))
    }

    pub(super) fn turned(self, axis: Vec3, degrees: f32) -> Mesh {
        self.transformed(Affine3A::from_axis_angle(axis, degrees.to_radians()))
    }

    /// Moved to `point`, with its +Z along `facing` and its top still upward.
    pub(super) fn stuck_on(self, point: Vec3, facing: Vec3) -> Mesh {
        let facing = facing.normalize();
        let turn = Quat::from_rotation_y(facing.x.atan2(facing.z)) * Quat::from_rotation_x(-facing.y.asin());
        self.transformed(Affine3A::from_rotation_translation(turn, point))
    }

    /// This and its reflection along `axis`.
    pub(super) fn mirrored(self, axis: Vec3) -> Mesh {
        self.clone() + self.transformed(Affine3A::from_scale(Vec3::ONE - 2.0 * axis))
    }

    /// `count` copies, spread evenly about `axis`.
    pub(super) fn around(self, axis: Vec3, count: usize) -> Mesh {
        let turn = |index: usize| Affine3A::from_axis_angle(axis, TAU * index as f32 / count as f32);
        (0..count).map(|index| self.clone().transformed(turn(index))).sum()
    }

    /// Bent by any smooth map that does not turn it inside out.
    pub(super) fn warped(self, map: impl Fn(Vec3) -> Vec3) -> Mesh {
        const STEP: f32 = 1e-3;
        self.each(|vertex| {
            let across = vertex.normal.any_orthonormal_vector();
            let along = vertex.normal.cross(across);
            let moved = map(vertex.position);
            let [across, along] =
                [across, along].map(|tangent| map(vertex.position + tangent * STEP) - moved);
            vertex.normal = (across / STEP).cross(along / STEP).try_normalize().unwrap_or(vertex.normal);
            vertex.position = moved;
        })
    }
}

impl Add for Mesh {
    type Output = Mesh;

    fn add(mut self, other: Mesh) -> Mesh {
        let first = self.vertices.len() as u32;
        self.vertices.extend(other.vertices);
        self.triangles.extend(other.triangles.iter().map(|triangle| triangle.map(|index| first + index)));
        self
    }
}

impl Sum for Mesh {
    fn sum<I: Iterator<Item = Mesh>>(parts: I) -> Mesh {
        parts.fold(Mesh::default(), Add::add)
    }
}
