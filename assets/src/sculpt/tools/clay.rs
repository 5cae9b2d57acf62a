//! A distance field, modelled like clay: lumps are pressed on or scooped out, on both sides of Z = 0 at once.

use glam::{Vec3, Vec4, vec3};

use super::Bead;

/// The path of a sphere whose radius changes as it goes.
enum Spine {
    /// `measure` turns an offset from the start into the fraction of the way along.
    Straight { start: Vec4, change: Vec4, measure: Vec3 },
    /// A cubic's coefficients, lowest first, and some points on it to search from.
    Curved { terms: [Vec4; 4], seeds: [Vec4; SEEDS] },
}

const SEEDS: usize = 6;

fn seed_place(index: usize) -> f32 {
    (index as f32 + 0.5) / SEEDS as f32
}

impl Spine {
    fn new(controls: &[Vec4]) -> Spine {
        let terms = match *controls {
            [a, b, c] => [a, 2.0 * (b - a), a - 2.0 * b + c, Vec4::ZERO],
            [a, b, c, d] => [a, 3.0 * (b - a), 3.0 * (a - 2.0 * b + c), d - a + 3.0 * (b - c)],
            _ => {
                let (start, change) = (controls[0], controls[controls.len() - 1] - controls[0]);
                let measure = change.truncate() / change.truncate().length_squared().max(1e-9);
                return Spine::Straight { start, change, measure };
            }
        };
        Spine::Curved { terms, seeds: std::array::from_fn(|index| cubic(&terms, seed_place(index))) }
    }

    fn distance(&self, point: Vec3) -> f32 {
        let nearest = match self {
            Spine::Straight { start, change, measure } => {
                *start + *change * (point - start.truncate()).dot(*measure).clamp(0.0, 1.0)
            }
            Spine::Curved { terms, seeds } => {
                let (mut t, mut least) = (0.0, f32::MAX);
                for (index, seed) in seeds.iter().enumerate() {
                    let apart = point.distance_squared(seed.truncate());
                    if apart < least {
                        (t, least) = (seed_place(index), apart);
                    }
                }
                cubic(terms, closer(terms, point, closer(terms, point, t)))
            }
        };
        point.distance(nearest.truncate()) - nearest.w
    }
}

fn cubic([a, b, c, d]: &[Vec4; 4], t: f32) -> Vec4 {
    *a + (*b + (*c + *d * t) * t) * t
}

/// One step of Newton's method toward the sphere whose surface is nearest to `point`.
fn closer(terms: &[Vec4; 4], point: Vec3, t: f32) -> f32 {
    let offset = point - cubic(terms, t).truncate();
    let speed = terms[1] + (2.0 * terms[2] + 3.0 * t * terms[3]) * t;
    let bend = (2.0 * terms[2] + 6.0 * t * terms[3]).truncate();
    let square = speed.truncate().length_squared();
    let pull = offset.dot(speed.truncate()) + speed.w * offset.length();
    (t + pull / (square - offset.dot(bend)).max(0.5 * square)).clamp(0.0, 1.0)
}

struct Lump {
    spine: Spine,
    stretch: Vec3,
    /// The corners of a box around the spine, and its greatest radius: a quick way to rule the lump out.
    low: Vec3,
    high: Vec3,
    radius: f32,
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
    /// Presses on a lump along a Bézier curve of up to four controls.
    /// `width` squashes it along Z, and `blend` is the size of the fillet.
    pub fn press(self, controls: &[Bead], width: f32, blend: f32) -> Clay {
        self.with(controls, width, blend, 1.0)
    }

    pub fn scoop(self, controls: &[Bead], width: f32, blend: f32) -> Clay {
        self.with(controls, width, blend, -1.0)
    }

    fn with(mut self, controls: &[Bead], width: f32, blend: f32, sign: f32) -> Clay {
        let stretch = vec3(1.0, 1.0, 1.0 / width);
        let controls: Vec<Vec4> =
            controls.iter().map(|&bead| Vec4::from(bead) * stretch.extend(1.0)).collect();
        let low = controls.iter().fold(Vec4::MAX, |low, &bead| low.min(bead)).truncate();
        let high = controls.iter().fold(Vec4::MIN, |high, &bead| high.max(bead));
        let spine = Spine::new(&controls);
        self.lumps.push(Lump { spine, stretch, low, high: high.truncate(), radius: high.w, blend, sign });
        self
    }

    /// The most that [`Clay::distance`] can exaggerate, which squashed lumps make it do.
    pub fn steepness(&self) -> f32 {
        self.lumps.iter().map(|lump| lump.stretch.z).fold(1.0, f32::max)
    }

    /// Roughly how far `point` is outside the surface.
    pub fn distance(&self, point: Vec3) -> f32 {
        // Rounding the fold leaves no seam where the two sides meet.
        let point = vec3(point.x, point.y, (point.z * point.z + 4e-5).sqrt());
        self.lumps.iter().fold(1.0, |so_far, lump| {
            let point = point * lump.stretch;
            let reach = lump.sign * so_far + lump.blend + lump.radius;
            if reach < 0.0 || point.distance_squared(point.max(lump.low).min(lump.high)) > reach * reach {
                return so_far;
            }
            lump.sign * smooth_min(lump.sign * so_far, lump.spine.distance(point), lump.blend)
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
