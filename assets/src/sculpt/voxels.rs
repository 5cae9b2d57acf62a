//! A coarse solid copy of a mesh, from which its creases are darkened and its shadow is cast.

use glam::{Vec2, Vec3, Vec3Swizzles, vec2};

use super::mesh::Mesh;

#[derive(Clone)]
pub struct Voxels {
    origin: Vec3,
    cell: f32,
    size: [usize; 3],
    /// How full each voxel is, with X varying fastest and Z slowest.
    fill: Vec<f32>,
}

/// Averages each value with those up to `radius` steps of `stride` away, within runs of `length` steps.
pub fn blur(values: &mut Vec<f32>, stride: usize, length: usize, radius: usize) {
    let mut blurred = vec![0.0; values.len()];
    let share = 1.0 / (2 * radius + 1) as f32;
    for (from, to) in values.chunks(stride * length).zip(blurred.chunks_mut(stride * length)) {
        to.iter_mut().zip(from).for_each(|(sum, value)| *sum = value * share);
        for shift in (1..=radius).map(|step| step * stride) {
            to.iter_mut().zip(&from[shift..]).for_each(|(sum, value)| *sum += value * share);
            to[shift..].iter_mut().zip(from).for_each(|(sum, value)| *sum += value * share);
        }
    }
    *values = blurred;
}

impl Voxels {
    /// Parts that spin are left out, since they do not stay to shade anything.
    pub fn of(mesh: &Mesh) -> Voxels {
        let (low, high) = mesh.bounds();
        let cell = ((high - low).max_element() / 56.0).max(0.022);
        // The odd margin keeps the columns off the mesh's planes of symmetry.
        let origin = low - cell * 4.37;
        let size = ((high - origin) / cell).to_array().map(|cells| cells as usize + 6);
        let mut voxels = Voxels { origin, cell, size, fill: vec![0.0; size.iter().product()] };
        for corners in mesh.corners().filter(|corners| corners[0].spin == 0.0) {
            voxels.cross(corners.map(|corner| (corner.position - origin) / cell));
        }
        let layer = size[0] * size[1];
        for index in layer..voxels.fill.len() {
            voxels.fill[index] += voxels.fill[index - layer];
        }
        voxels.fill.iter_mut().for_each(|fill| *fill = fill.clamp(0.0, 1.0));
        voxels
    }

    /// Marks where each column along Z enters or leaves the solid through this triangle.
    fn cross(&mut self, [a, b, c]: [Vec3; 3]) {
        let area = (b - a).xy().perp_dot((c - a).xy());
        let (low, high) = (a.min(b).min(c), a.max(b).max(c));
        for y in low.y as usize + 1..=high.y as usize {
            for x in low.x as usize + 1..=high.x as usize {
                let [pa, pb, pc] = [a, b, c].map(|corner| corner.xy() - vec2(x as f32, y as f32));
                let weights = Vec3::new(pb.perp_dot(pc), pc.perp_dot(pa), pa.perp_dot(pb)) / area;
                if weights.cmpge(Vec3::ZERO).all() && area.abs() > 1e-6 {
                    let z = weights.dot(Vec3::new(a.z, b.z, c.z)).clamp(low.z, high.z) + 0.5;
                    let index = self.index(x, y, z as usize);
                    self.fill[index] -= area.signum() * (1.0 - z.fract());
                    self.fill[index + self.size[0] * self.size[1]] -= area.signum() * z.fract();
                }
            }
        }
    }

    fn index(&self, x: usize, y: usize, z: usize) -> usize {
        (z * self.size[1] + y) * self.size[0] + x
    }

    fn blurred(mut self, radius: usize) -> Voxels {
        let [width, height, depth] = self.size;
        for (stride, length) in [(1, width), (width, height), (width * height, depth)] {
            blur(&mut self.fill, stride, length, radius);
        }
        self
    }

    fn fill_at(&self, point: Vec3) -> f32 {
        let limit = Vec3::from(self.size.map(|cells| cells as f32 - 1.001));
        let at = ((point - self.origin) / self.cell).clamp(Vec3::ZERO, limit);
        let [x, y, z] = at.to_array().map(|cells| cells as usize);
        let t = at - Vec3::new(x as f32, y as f32, z as f32);
        let row = |y: usize, z: usize| Vec2::from_slice(&self.fill[self.index(x, y, z)..]);
        let pair = row(y, z).lerp(row(y + 1, z), t.y).lerp(row(y, z + 1).lerp(row(y + 1, z + 1), t.y), t.z);
        pair.x + (pair.y - pair.x) * t.x
    }

    /// Darkens each vertex by how much solid there is in front of it, both near and farther off.
    pub fn darken(&self, mesh: &mut Mesh) {
        let near = self.clone().blurred(1);
        let far = near.clone().blurred(3);
        for vertex in mesh.vertices.iter_mut().filter(|vertex| vertex.spin == 0.0) {
            let ahead = |cells: f32| vertex.position + vertex.normal * cells * self.cell;
            let blocked = near.fill_at(ahead(2.0)) + 1.6 * far.fill_at(ahead(4.2));
            vertex.openness *= (1.04 - blocked).clamp(0.15, 1.0);
        }
    }

    /// The middle of each voxel that holds anything, with how full it is.
    pub fn solid(&self) -> impl Iterator<Item = (Vec3, f32)> {
        let [width, height, _] = self.size;
        self.fill.iter().enumerate().filter(|(_, fill)| **fill > 0.05).map(move |(index, &fill)| {
            let at = [index % width, index / width % height, index / (width * height)];
            (self.origin + Vec3::from(at.map(|cells| cells as f32)) * self.cell, fill)
        })
    }
}
