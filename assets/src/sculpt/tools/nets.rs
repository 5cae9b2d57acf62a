//! Meshes clay by surface nets: a vertex in each cell that the surface crosses, and a quad on each crossed edge.

use glam::{UVec3, Vec3, uvec3, vec3};

use super::{Clay, Detail};
use crate::sculpt::mesh::{Mesh, Vertex};

/// The room that clay may fill, on the near side of its mirror.
const LOW: Vec3 = vec3(-0.42, 0.1, 0.0);
const HIGH: Vec3 = vec3(0.52, 1.16, 0.28);
const AXES: [UVec3; 3] = [UVec3::X, UVec3::Y, UVec3::Z];

struct Grid<'a> {
    clay: &'a Clay,
    cell: f32,
    steepness: f32,
    size: UVec3,
    distances: Vec<f32>,
    /// The samples that lie near the surface.
    near: Vec<UVec3>,
}

fn corner(index: u32) -> UVec3 {
    uvec3(index & 1, index >> 1 & 1, index >> 2)
}

impl Grid<'_> {
    fn index(&self, at: UVec3) -> usize {
        ((at.z * self.size.y + at.y) * self.size.x + at.x) as usize
    }

    /// The first layer of cells straddles the mirror, so that its vertices lie on it.
    fn place(&self, at: Vec3) -> Vec3 {
        LOW + (at - Vec3::Z * 0.5) * self.cell
    }

    /// Samples a cube, dividing it only where the surface may pass.
    fn sample(&mut self, from: UVec3, span: u32) {
        if from.cmpge(self.size).any() {
            return;
        }
        let reach = (span - 1) as f32 / 2.0;
        let distance = self.clay.distance(self.place(from.as_vec3() + reach));
        if span > 1 && distance.abs() < (reach * 1.74 + 1.0) * self.cell * self.steepness {
            return (0..8).for_each(|part| self.sample(from + corner(part) * span / 2, span / 2));
        }
        let to = (from + span).min(self.size);
        for (y, z) in (from.y..to.y).flat_map(|y| (from.z..to.z).map(move |z| (y, z))) {
            let start = self.index(uvec3(from.x, y, z));
            self.distances[start..start + (to.x - from.x) as usize].fill(distance);
        }
        if span == 1 && (from + 1).cmplt(self.size).all() {
            self.near.push(from);
        }
    }

    /// How far along the edge from `at` the surface crosses it.
    fn crossing(&self, at: UVec3, axis: UVec3) -> Option<f32> {
        let (here, there) = (self.distances[self.index(at)], self.distances[self.index(at + axis)]);
        ((here < 0.0) != (there < 0.0)).then(|| here / (here - there))
    }

    fn vertex(&self, cell: UVec3) -> Vertex {
        let (mut sum, mut count) = (Vec3::ZERO, 0.0);
        for (offset, axis) in (0..8).map(corner).flat_map(|offset| AXES.map(|axis| (offset, axis))) {
            if let Some(t) = (offset.dot(axis) == 0).then(|| self.crossing(cell + offset, axis)).flatten() {
                sum += (cell + offset).as_vec3() + axis.as_vec3() * t;
                count += 1.0;
            }
        }
        let (mut position, mut normal) = self.clay.settle(self.place(sum / count), self.cell * 0.3);
        if cell.z == 0 {
            position.z = 0.0;
            normal = vec3(normal.x, normal.y, 0.0).normalize_or(Vec3::Y);
        }
        // Finer creases than the voxels can find: a mouth, a nostril, the edge of a jaw.
        let clearance = self.clay.distance(position + normal * 0.022) / 0.022;
        Vertex { openness: (clearance * 1.15).clamp(0.15, 1.0), ..Vertex::new(position, normal) }
    }
}

impl Detail {
    pub(in crate::sculpt) fn cast(self, clay: &Clay) -> Mesh {
        let cell = self.pick(0.032, 0.0125);
        let size = ((HIGH - LOW) / cell).as_uvec3() + 2;
        let distances = vec![1.0; size.element_product() as usize];
        let mut grid = Grid { clay, cell, steepness: clay.steepness(), size, distances, near: Vec::new() };
        grid.sample(UVec3::ZERO, size.max_element().next_power_of_two());

        let mut half = Mesh::default();
        let mut numbers = vec![u32::MAX; grid.distances.len()];
        for (&at, axis) in grid.near.iter().flat_map(|at| (0..3).map(move |axis| (at, axis))) {
            let (u, v) = (AXES[(axis + 1) % 3], AXES[(axis + 2) % 3]);
            if at.cmplt(u + v).any() || grid.crossing(at, AXES[axis]).is_none() {
                continue;
            }
            let mut quad = [at, at - u, at - u - v, at - v].map(|cell| {
                let number = &mut numbers[grid.index(cell)];
                if *number == u32::MAX {
                    *number = half.vertices.len() as u32;
                    half.vertices.push(grid.vertex(cell));
                }
                *number
            });
            if grid.distances[grid.index(at)] >= 0.0 {
                quad.reverse();
            }
            let [a, b, c, d] = quad.map(|number| half.vertices[number as usize].position);
            quad.rotate_left(usize::from(a.distance_squared(c) > b.distance_squared(d)));
            half.triangles.extend([[quad[0], quad[1], quad[2]], [quad[0], quad[2], quad[3]]]);
        }
        half.mirrored(Vec3::Z)
    }
}
