//! A distance field, modelled like clay: lumps are pressed on or scooped out, on both sides of Z = 0 at once.

use glam::{Vec3, Vec4, vec3};

use super::{Bead, bezier};

/// A rod that tapers between two spheres.
struct Rod {
    from: Vec3,
    along: Vec3,
    /// Its dot product with an offset from `from` is the fraction of the way along.
    measure: Vec3,
    radius: f32,
    growth: f32,
}

impl Rod {
    fn new(from: Vec4, to: Vec4) -> Rod {
        let along = (to - from).truncate();
        let measure = along / along.length_squared().max(1e-9);
        Rod { from: from.truncate(), along, measure, radius: from.w, growth: to.w - from.w }
    }

    fn distance(&self, point: Vec3) -> f32 {
        let offset = point - self.from;
        let t = offset.dot(self.measure).clamp(0.0, 1.0);
        (offset - self.along * t).length() - self.radius - self.growth * t
    }
}

struct Lump {
    rods: Vec<Rod>,
    stretch: Vec3,
    blend: f32,
    /// 1 adds and -1 takes away.
    sign: f32,
}

#[derive(Default)]
pub struct Clay {
    lumps: Vec<Lump>,
}

fn smooth_min(a: f32, b: f32, blend: f32) -> f32 {
    let overlap = (blend - (a - b).abs()).max(0.0);
    (if a < b { a } else { b }) - overlap * overlap / (4.0 * blend)
}

impl Clay {
    /// Presses on a lump along a Bézier curve. `width` squashes it along Z, and `blend` is the size of the fillet.
    pub fn press(self, controls: &[Bead], width: f32, blend: f32) -> Clay {
        self.with(controls, width, blend, 1.0)
    }

    pub fn scoop(self, controls: &[Bead], width: f32, blend: f32) -> Clay {
        self.with(controls, width, blend, -1.0)
    }

    fn with(mut self, controls: &[Bead], width: f32, blend: f32, sign: f32) -> Clay {
        let stretch = vec3(1.0, 1.0, 1.0 / width);
        let count = if controls.len() <= 2 { 1 } else { 4 * controls.len() - 8 };
        let bead = |step: usize| bezier(controls, step as f32 / count as f32) * stretch.extend(1.0);
        let rods = (0..count).map(|step| Rod::new(bead(step), bead(step + 1))).collect();
        self.lumps.push(Lump { rods, stretch, blend, sign });
        self
    }

    /// Roughly how far `point` is outside the surface.
    pub fn distance(&self, point: Vec3) -> f32 {
        // Rounding the fold leaves no seam where the two sides meet.
        let point = vec3(point.x, point.y, (point.z * point.z + 4e-5).sqrt());
        self.lumps.iter().fold(1.0, |so_far, lump| {
            let distances = lump.rods.iter().map(|rod| rod.distance(point * lump.stretch));
            let nearest = distances.fold(1.0, |a, b| if a < b { a } else { b });
            lump.sign * smooth_min(lump.sign * so_far, nearest, lump.blend)
        })
    }

    /// The nearest point of a surface that is already near, and the normal there. `reach` smooths the normal.
    pub fn settle(&self, point: Vec3, reach: f32) -> (Vec3, Vec3) {
        let probes = [vec3(1.0, -1.0, -1.0), vec3(-1.0, -1.0, 1.0), vec3(-1.0, 1.0, -1.0), Vec3::ONE];
        let sum: Vec4 = probes.iter().map(|&way| way.extend(1.0) * self.distance(point + way * reach)).sum();
        let (slope, distance) = (sum.truncate() / (4.0 * reach), sum.w / 4.0);
        let normal = slope.try_normalize().unwrap_or(Vec3::Y);
        (point - normal * distance / slope.length().max(0.7), normal)
    }

    /// Where a ray from `inside` along `way` leaves the clay, and the normal there.
    pub fn surface(&self, inside: Vec3, way: Vec3) -> (Vec3, Vec3) {
        let mut steps = (0..100).map(|step| inside + way.normalize() * 0.005 * step as f32);
        self.settle(steps.find(|&point| self.distance(point) > 0.0).unwrap_or(inside), 0.004)
    }
}
