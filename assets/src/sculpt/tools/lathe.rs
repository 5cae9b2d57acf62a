//! Shapes turned about the upright axis.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3Swizzles, vec2, vec3};

use super::outline::Sample;
use super::{Detail, Knot};
use crate::sculpt::mesh::{Mesh, Vertex};

fn revolve(profile: &[Sample], sides: usize) -> Mesh {
    let turns: Vec<Vec2> =
        (0..sides).map(|side| Vec2::from_angle(TAU * side as f32 / sides as f32)).collect();
    let swing = |flat: Vec2, turn: Vec2| vec3(flat.x * turn.x, flat.y, flat.x * turn.y);
    let vertices = profile.iter().flat_map(|sample| {
        turns.iter().map(move |&turn| Vertex::new(swing(sample.point, turn), swing(sample.normal, turn)))
    });
    Mesh::skin(vertices.collect(), sides)
}

/// Part of a circle, from its lowest point.
fn arc(centre: Vec2, radius: f32, radians: f32, steps: usize) -> Vec<Sample> {
    let normals = (0..=steps).map(|step| Vec2::from_angle(radians * step as f32 / steps as f32 - PI / 2.0));
    normals.map(|normal| Sample { point: centre + normal * radius, normal }).collect()
}

impl Detail {
    fn sides(self, radius: f32) -> usize {
        self.steps(radius, TAU).max(6).next_multiple_of(2)
    }

    /// Turns a profile of radii and heights, which runs from the bottom up.
    pub(in crate::sculpt) fn lathe(self, profile: &[Knot]) -> Mesh {
        let samples = self.open_curve(profile);
        revolve(&samples, self.sides(samples.iter().map(|sample| sample.point.x).fold(0.0, f32::max)))
    }

    /// A turned shape with `count` hollow flutes, each `depth` of the radius deep.
    pub(in crate::sculpt) fn fluted(self, profile: &[Knot], count: usize, depth: f32) -> Mesh {
        revolve(&self.open_curve(profile), count * self.pick(4, 12)).warped(|point| {
            let wave = 0.5 - 0.5 * (point.xz().to_angle() * count as f32).cos();
            let scale = 1.0 - depth * wave * (2.0 - wave);
            point * vec3(scale, 1.0, scale)
        })
    }

    pub(in crate::sculpt) fn ball(self, radius: f32) -> Mesh {
        let sides = self.sides(radius);
        revolve(&arc(Vec2::ZERO, radius, PI, (sides / 2).max(4)), sides)
    }

    /// A level ring, made of wire whose radius is `wire`.
    pub(in crate::sculpt) fn ring(self, radius: f32, wire: f32) -> Mesh {
        revolve(&arc(vec2(radius, 0.0), wire, TAU, self.steps(wire, TAU).max(4)), self.sides(radius + wire))
    }

    /// A cylinder from height `bottom` to `top`, with softened edges.
    pub(in crate::sculpt) fn drum(self, radius: f32, bottom: f32, top: f32) -> Mesh {
        self.lathe(&[[0.0, bottom, 0.0], [radius, bottom, 0.009], [radius, top, 0.009], [0.0, top, 0.0]])
    }
}
