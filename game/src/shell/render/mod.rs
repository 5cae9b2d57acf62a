//! Draws a scene straight to the screen.

mod atlas;
mod canvas;
mod quads;
mod stage;

use macroquad::miniquad::{PassAction, RenderingBackend};

use crate::scene::{Item, Rect, Scene};
use canvas::Canvas;
pub use stage::DrawStats;
use stage::StageRenderer;

pub struct Renderer {
    canvas: Canvas,
    stages: StageRenderer,
}

impl Renderer {
    pub fn new(ctx: &mut dyn RenderingBackend) -> Renderer {
        Renderer { canvas: Canvas::new(ctx), stages: StageRenderer::new(ctx) }
    }

    pub fn draw(
        &mut self,
        ctx: &mut dyn RenderingBackend,
        scene: &Scene,
        (width, height): (u32, u32),
    ) -> DrawStats {
        let pixels = [width as f32, height as f32];
        let density = pixels[0] / scene.size.x;
        let window = Rect::new(0.0, 0.0, scene.size.x, scene.size.y);
        let scissor = |clip: Rect| {
            let clip = clip.intersect(window);
            [clip.x, scene.size.y - clip.bottom(), clip.w, clip.h]
                .map(|points| (points * density).round() as i32)
        };

        self.canvas.upload(ctx, scene, density);
        ctx.begin_default_pass(PassAction::clear_color(
            scene.background.r,
            scene.background.g,
            scene.background.b,
            1.0,
        ));
        let mut stats = DrawStats { calls: 0, triangles: 0 };
        let (mut clip, mut drawn) = (window, 0);
        for run in scene.items.chunk_by(|a, b| matches!((a, b), (Item::Shape(_), Item::Shape(_)))) {
            let cost = match &run[0] {
                Item::Shape(_) => {
                    drawn += run.len();
                    DrawStats {
                        calls: 1,
                        triangles: self.canvas.draw(ctx, drawn - run.len()..drawn, pixels, scissor(clip)),
                    }
                }
                Item::Stage(stage) => self.stages.draw(ctx, stage, scissor(stage.clip)),
                Item::Clip(rect) => {
                    clip = *rect;
                    continue;
                }
            };
            stats.calls += cost.calls;
            stats.triangles += cost.triangles;
        }
        ctx.end_render_pass();
        stats
    }
}
