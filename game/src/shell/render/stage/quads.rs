//! Flat rectangles, drawn in batches from one static buffer and placed by uniforms.

use assets::shaders::SLOTS;
use glam::{Vec3, Vec4};
use macroquad::miniquad::{RenderingBackend, TextureId};

use super::Pass;
use super::models::Buffers;
use super::programs::Program;

pub struct Quad {
    pub centre: Vec3,
    /// From the centre to the middles of two neighbouring sides.
    pub half_sides: [Vec3; 2],
    /// Each program gives these its own meaning.
    pub spare: [f32; 3],
    pub colour: [f32; 4],
}

pub struct QuadBuffers(Buffers);

impl QuadBuffers {
    pub fn new(ctx: &mut dyn RenderingBackend) -> QuadBuffers {
        let slots = 0..SLOTS as u16;
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        let vertices: Vec<_> =
            slots.clone().flat_map(|slot| corners.map(|(x, y)| [x, y, slot.into()])).collect();
        let indices: Vec<_> =
            slots.flat_map(|slot| [0, 1, 2, 0, 2, 3].map(|corner| 4 * slot + corner)).collect();
        QuadBuffers(Buffers::new(ctx, vertices.as_flattened(), &indices))
    }
}

impl Pass<'_> {
    pub(super) fn bind(&mut self, program: Program, buffers: Buffers, texture: TextureId) {
        self.kept.programs.apply(self.ctx, program);
        self.ctx.apply_bindings_from_slice(&[buffers.vertices], buffers.indices, &[texture]);
    }

    pub(super) fn quads(&mut self, program: Program, texture: TextureId, setting: Vec4, quads: &[Quad]) {
        for batch in quads.chunks(SLOTS) {
            self.bind(program, self.kept.quads.0, texture);
            let mut uniforms = self.view.camera.view_projection.to_cols_array().to_vec();
            uniforms.extend(setting.to_array());
            for quad in batch {
                for (vector, spare) in
                    [quad.centre, quad.half_sides[0], quad.half_sides[1]].iter().zip(quad.spare)
                {
                    uniforms.extend(vector.extend(spare).to_array());
                }
                uniforms.extend(quad.colour);
            }
            uniforms.resize(uniforms.len() + 16 * (SLOTS - batch.len()), 0.0);
            self.submit(&uniforms, 0..2 * batch.len());
        }
    }
}
