//! Flat curves, written as polygons with rounded corners.

use glam::{Vec2, vec2};

use super::Detail;

/// A corner: x, y, and how far its rounding reaches along each edge. A reach of 1 takes all the room there is.
pub type Knot = [f32; 3];

/// A point on a curve. The normal is on the right of the direction of travel.
#[derive(Clone, Copy)]
pub struct Sample {
    pub point: Vec2,
    pub normal: Vec2,
}

impl Sample {
    fn heading(point: Vec2, direction: Vec2) -> Sample {
        Sample { point, normal: -direction.normalize().perp() }
    }
}

fn point([x, y, _]: Knot) -> Vec2 {
    vec2(x, y)
}

/// Where the rounding of `knot` ends on its edge to `other`.
fn shoulder(knot: Knot, other: Knot) -> Vec2 {
    let edge = point(other) - point(knot);
    let room = (edge.length() / 2.0).max(edge.length() - other[2]);
    point(knot) + edge.normalize() * knot[2].min(room)
}

impl Detail {
    /// A conic, which is an exact circular arc when both shoulders are equally far from the corner.
    fn corner(self, before: Knot, knot: Knot, after: Knot) -> Vec<Sample> {
        let apex = point(knot);
        let (arriving, leaving) = (apex - point(before), point(after) - apex);
        if knot[2] == 0.0 {
            return vec![Sample::heading(apex, arriving), Sample::heading(apex, leaving)];
        }
        let (from, to) = (shoulder(knot, before), shoulder(knot, after));
        let turn = arriving.angle_between(leaving).abs().max(0.01);
        let weight = (turn / 2.0).cos();
        let steps = self.steps(from.distance(to) / (2.0 * (turn / 2.0).sin()), turn);
        let sample = |step: usize| {
            let t = step as f32 / steps as f32;
            let s = 1.0 - t;
            let (a, b, c) = (s * s, 2.0 * s * t * weight, t * t);
            let direction = (apex - from) * weight * a + (to - from) * s * t + (to - apex) * weight * c;
            Sample::heading((from * a + apex * b + to * c) / (a + b + c), direction)
        };
        (0..=steps).map(sample).collect()
    }

    pub(in crate::sculpt) fn open_curve(self, knots: &[Knot]) -> Vec<Sample> {
        let last = knots.len() - 1;
        let mut samples = vec![Sample::heading(point(knots[0]), point(knots[1]) - point(knots[0]))];
        samples.extend(knots.windows(3).flat_map(|three| self.corner(three[0], three[1], three[2])));
        samples.push(Sample::heading(point(knots[last]), point(knots[last]) - point(knots[last - 1])));
        self.evened(&samples)
    }

    /// `knots` run anticlockwise.
    pub(in crate::sculpt) fn closed_curve(self, knots: &[Knot]) -> Vec<Sample> {
        let knot = |index: usize| knots[index % knots.len()];
        let corners =
            (0..knots.len()).flat_map(|index| self.corner(knot(index), knot(index + 1), knot(index + 2)));
        let mut samples: Vec<Sample> = corners.collect();
        samples.dedup_by(|a, b| a.repeats(b));
        samples
    }

    /// Drops repeats, and divides long straights so that creases have vertices to darken.
    fn evened(self, samples: &[Sample]) -> Vec<Sample> {
        let mut even = vec![samples[0]];
        for pair in samples.windows(2).filter(|pair| !pair[0].repeats(&pair[1])) {
            let (from, to) = (pair[0], pair[1]);
            let underside = from.point.y.max(to.point.y) == 0.0 && to.normal.y < 0.0;
            let length = if underside { 0.0 } else { from.point.distance(to.point) };
            let steps = (length / self.pick(0.11, 0.03)).ceil().max(1.0);
            even.extend((1..=steps as usize).map(|step| {
                let t = step as f32 / steps;
                Sample {
                    point: from.point.lerp(to.point, t),
                    normal: from.normal.lerp(to.normal, t).normalize(),
                }
            }));
        }
        even
    }
}

impl Sample {
    fn repeats(&self, other: &Sample) -> bool {
        self.point.distance(other.point) < 1e-4 && self.normal.dot(other.normal) > 0.999
    }
}
