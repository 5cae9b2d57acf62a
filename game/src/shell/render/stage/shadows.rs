//! Lays each model's baked shadow on the ground.

use std::f32::consts::PI;

use glam::{Mat4, Vec3, vec4};

use super::Pass;
use super::marks::placement;
use super::models::ShadowCell;
use super::programs::Program;
use super::quads::Quad;
use crate::scene::PropKind;
use assets::sculpt::{FOOT_SCALE, Shadow};

const PEDESTAL_RADIUS: f32 = 0.72;

fn shadow(cell: ShadowCell, transform: Mat4, opacity: f32, way: Vec3) -> Quad {
    let (base, scale) = placement(transform);
    let upright = transform.y_axis.truncate().normalize_or(Vec3::Y);
    let heading = way.dot(transform.z_axis.truncate()).atan2(way.dot(transform.x_axis.truncate()));
    let lift = base.y / scale;
    let strength = opacity * (0.4 + 0.6 * upright.y.abs()) * (1.0 + lift * 4.0).clamp(0.0, 1.0)
        / (1.0 + lift.max(0.0) * 2.0);
    let weight = |channel: f32| (1.0 - (heading.abs() * 3.0 / PI - channel).abs()).max(0.0) * strength;

    let texel = Shadow::TEXEL * scale;
    let [back, forward, side] = cell.extent.to_array();
    let middle = (forward - back) / 2.0;
    let foot = (base + upright * 0.4 * scale).with_y(0.0) + way * base.y.max(0.0) * Shadow::SLANT;
    Quad {
        centre: foot + way * middle * texel,
        half_sides: [way * (forward - middle) * texel, way.cross(Vec3::Y) * side * texel * heading.signum()],
        spare: [cell.foot.x + middle, cell.foot.y, 1.0 / texel],
        colour: [0.0, 1.0, 2.0, 3.0].map(weight),
    }
}

impl Pass<'_> {
    pub(super) fn shadows(&mut self) {
        let (stage, way) = (self.stage, self.view.shadow_way);
        let mut quads = Vec::new();
        for prop in
            stage.props.iter().filter(|prop| !matches!(prop.kind, PropKind::Pedestal | PropKind::Paving))
        {
            quads.push(shadow(self.kept.models.prop(self.ctx, prop.kind).shadow, prop.transform, 1.0, way));
        }
        for piece in stage.pieces.iter().filter(|piece| piece.grounded) {
            let transform = piece.transform
                * Mat4::from_scale(Vec3::splat(if self.in_play() { FOOT_SCALE } else { 1.0 }));
            quads.push(shadow(self.figure(piece).shadow, transform, piece.opacity, way));
        }
        // A shadow must not hang in the air beyond a lone pedestal.
        let (middle, radius) = match stage.props.as_slice() {
            [prop] if prop.kind == PropKind::Pedestal => placement(prop.transform),
            _ => (Vec3::ZERO, 1e6),
        };
        let ground = vec4(middle.x, middle.z, radius * PEDESTAL_RADIUS, 0.0);
        self.quads(Program::Shadows, self.kept.models.atlas.texture, ground, &quads);
    }
}
