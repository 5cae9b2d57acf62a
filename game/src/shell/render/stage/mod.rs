//! Draws a [`Stage`] straight to the screen: floors, then what lies on them, then what stands on them.

mod marks;
mod models;
mod programs;
mod quads;
mod shadows;
mod solids;
mod textures;
mod view;

use std::ops::Range;

use macroquad::miniquad::{RenderingBackend, TextureId};

use crate::scene::Stage;
use models::Models;
use programs::{Program, Programs};
use quads::QuadBuffers;
use view::View;

/// What one stage cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DrawStats {
    pub calls: u32,
    pub triangles: u32,
}

/// Meshes are built and programs compiled on first use, and then kept.
pub struct StageRenderer {
    programs: Programs,
    models: Models,
    quads: QuadBuffers,
    noise: TextureId,
}

/// The drawing of one stage.
struct Pass<'a> {
    ctx: &'a mut dyn RenderingBackend,
    kept: &'a mut StageRenderer,
    stage: &'a Stage,
    view: View,
    stats: DrawStats,
}

impl StageRenderer {
    pub fn new(ctx: &mut dyn RenderingBackend) -> StageRenderer {
        StageRenderer {
            programs: Programs::default(),
            models: Models::new(ctx),
            quads: QuadBuffers::new(ctx),
            noise: textures::noise(ctx),
        }
    }

    /// Draws inside a pass that has begun. `scissor` is x, y from the bottom, width and height, in pixels.
    pub fn draw(&mut self, ctx: &mut dyn RenderingBackend, stage: &Stage, scissor: [i32; 4]) -> DrawStats {
        let [x, y, width, height] = scissor;
        if width <= 0 || height <= 0 {
            return DrawStats::default();
        }
        // Applying a pipeline is what turns the scissor test on, and the clear must obey it.
        self.programs.apply(ctx, Program::Marks);
        ctx.apply_scissor_rect(x, y, width, height);
        ctx.clear(None, Some(1.0), None);

        let view = View::new(stage.camera, macroquad::miniquad::window::screen_size().1);
        let mut pass = Pass { ctx, kept: self, stage, view, stats: DrawStats::default() };
        pass.paving();
        pass.marks(&marks::under_boards(stage));
        pass.boards();
        pass.pedestals();
        pass.marks(&marks::on_ground(stage));
        pass.shadows();
        pass.marks(&marks::auras(stage, &view));
        pass.scenery();
        pass.pieces();
        pass.puppets();
        pass.marks(&marks::over_pieces(stage));
        pass.stats
    }
}

impl Pass<'_> {
    fn submit(&mut self, uniforms: &[f32], triangles: Range<usize>) {
        self.ctx.apply_uniforms_from_bytes(uniforms.as_ptr().cast(), size_of_val(uniforms));
        self.ctx.draw(3 * triangles.start as i32, 3 * triangles.len() as i32, 1);
        self.stats.calls += 1;
        self.stats.triangles += triangles.len() as u32;
    }
}
