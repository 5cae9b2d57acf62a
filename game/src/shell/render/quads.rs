//! Turns each flat shape into one quad for the canvas shader.

use glam::{Vec2, vec2};
use macroquad::miniquad::RenderingBackend;

use super::atlas::{Atlas, Full, SUBPIXELS};
use crate::scene::{Blend, Mask, Rgba, RoundedBox, Shape};

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Vertex {
    position: [f32; 2],
    local: [f32; 2],
    shape: [f32; 4],
    style: [f32; 2],
    color: [f32; 4],
}

/// The branches of the fragment shader.
#[derive(Clone, Copy)]
enum Mode {
    Box,
    Mask,
    Glow,
    Solid,
}

/// Clockwise from the top left.
const CORNERS: [Vec2; 4] = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
/// Text larger than this many pixels looks even without sub-pixel placement.
const SUBPIXEL_LIMIT: f32 = 36.0;

/// `density` is pixels to the point.
pub fn quad(
    ctx: &mut dyn RenderingBackend,
    atlas: &mut Atlas,
    shape: &Shape,
    density: f32,
) -> Result<[Vertex; 4], Full> {
    Ok(match *shape {
        Shape::Box(rounded) => rounded_box(&rounded, density),
        Shape::Glow { rect, angle, color, spread, blend } => CORNERS.map(|corner| {
            let position = (rect.centre()
                + Vec2::from_angle(angle).rotate(corner * vec2(rect.w, rect.h) / 2.0))
                * density;
            Vertex {
                style: [f32::from(Mode::Glow as u8), spread],
                ..vertex(Mode::Glow, position, corner, color, blend)
            }
        }),
        Shape::Quad { corners, colors, blend } => {
            std::array::from_fn(|i| vertex(Mode::Solid, corners[i] * density, Vec2::ZERO, colors[i], blend))
        }
        Shape::Mask { mask, origin, size, zoom, angle, color } => {
            let (mut origin, size, mut shift) = (origin * density, size * density, 0);
            if zoom == 1.0 && angle == 0.0 {
                if matches!(mask, Mask::Glyph(..)) && size < SUBPIXEL_LIMIT {
                    shift = (origin.x.rem_euclid(1.0) * SUBPIXELS) as u8;
                    origin.x = origin.x.floor();
                }
                origin = origin.round();
            }
            let sprite = atlas.sprite(ctx, mask, size, shift)?;
            let turn = Vec2::from_angle(angle) * zoom;
            CORNERS.map(|corner| {
                let along = corner * 0.5 + 0.5;
                let position = origin + turn.rotate(sprite.offset + sprite.size * along);
                vertex(Mode::Mask, position, sprite.uv + sprite.uv_size * along, color, Blend::Over)
            })
        }
    })
}

fn rounded_box(shape: &RoundedBox, density: f32) -> [Vertex; 4] {
    let (mut min, mut max) = (shape.rect.at(0.0, 0.0) * density, shape.rect.at(1.0, 1.0) * density);
    let is_crisp_panel = shape.angle == 0.0 && shape.radius * 2.0 < shape.rect.w.max(shape.rect.h);
    if is_crisp_panel {
        (min, max) = (min.round(), max.round());
    }
    let half = (max - min) / 2.0;
    let softness = (shape.blur * density).max(0.6);
    let radius = (shape.radius * density).min(half.min_element());
    let stroke = if shape.stroke > 0.0 { (shape.stroke * density).round().max(1.0) } else { 0.0 };
    let turn = Vec2::from_angle(shape.angle);
    CORNERS.map(|corner| {
        let local = corner * (half + softness + 0.5);
        let color = if corner.y < 0.0 { shape.top } else { shape.bottom };
        Vertex {
            shape: [half.x, half.y, radius, softness],
            style: [f32::from(Mode::Box as u8), stroke],
            ..vertex(Mode::Box, min + half + turn.rotate(local), local, color, shape.blend)
        }
    })
}

fn vertex(mode: Mode, position: Vec2, local: Vec2, color: Rgba, blend: Blend) -> Vertex {
    let alpha = color.a.clamp(0.0, 1.0);
    let cover = if blend == Blend::Add { 0.0 } else { alpha };
    Vertex {
        position: position.into(),
        local: local.into(),
        shape: [0.0; 4],
        style: [f32::from(mode as u8), 0.0],
        color: [color.r * alpha, color.g * alpha, color.b * alpha, cover],
    }
}
