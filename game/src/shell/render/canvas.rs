//! Draws the flat shapes of a scene from one vertex buffer.

use std::ops::Range;

use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType, BufferUsage,
    Equation, Pipeline, PipelineParams, RenderingBackend, ShaderMeta, ShaderSource, UniformBlockLayout,
    UniformDesc, UniformType, UniformsSource, VertexAttribute, VertexFormat,
};

use super::atlas::{Atlas, Full};
use super::quads::{self, Vertex};
use crate::scene::{Item, Scene};

/// As many quads as 16-bit indices can reach.
const CAPACITY: usize = 16_384;

pub struct Canvas {
    pipeline: Pipeline,
    vertex_buffer: BufferId,
    index_buffer: BufferId,
    atlas: Atlas,
    vertices: Vec<Vertex>,
}

impl Canvas {
    pub fn new(ctx: &mut dyn RenderingBackend) -> Canvas {
        let indices: Vec<u16> = (0..CAPACITY as u16)
            .flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| quad * 4 + corner))
            .collect();
        Canvas {
            pipeline: pipeline(ctx),
            vertex_buffer: ctx.new_buffer(
                BufferType::VertexBuffer,
                BufferUsage::Stream,
                BufferSource::empty::<Vertex>(CAPACITY * 4),
            ),
            index_buffer: ctx.new_buffer(
                BufferType::IndexBuffer,
                BufferUsage::Immutable,
                BufferSource::slice(&indices),
            ),
            atlas: Atlas::new(ctx),
            vertices: Vec::new(),
        }
    }

    /// Sends every shape of the scene to the GPU, one quad each and in order.
    pub fn upload(&mut self, ctx: &mut dyn RenderingBackend, scene: &Scene, density: f32) {
        if self.build(ctx, scene, density).is_err() {
            // Old sizes and screens have filled the atlas. If this scene alone does too, its last shapes go undrawn.
            self.atlas.clear();
            self.build(ctx, scene, density).ok();
        }
        ctx.buffer_update(self.vertex_buffer, BufferSource::slice(&self.vertices));
    }

    fn build(&mut self, ctx: &mut dyn RenderingBackend, scene: &Scene, density: f32) -> Result<(), Full> {
        self.vertices.clear();
        for item in &scene.items {
            if let Item::Shape(shape) = item
                && self.vertices.len() < CAPACITY * 4
            {
                self.vertices.extend(quads::quad(ctx, &mut self.atlas, shape, density)?);
            }
        }
        Ok(())
    }

    /// Draws a run of the uploaded shapes, and returns how many triangles that was.
    pub fn draw(
        &self,
        ctx: &mut dyn RenderingBackend,
        shapes: Range<usize>,
        pixels: [f32; 2],
        [x, y, w, h]: [i32; 4],
    ) -> u32 {
        let count = shapes.end.min(self.vertices.len() / 4).saturating_sub(shapes.start);
        if count > 0 {
            ctx.apply_pipeline(&self.pipeline);
            ctx.apply_scissor_rect(x, y, w, h);
            ctx.apply_bindings_from_slice(&[self.vertex_buffer], self.index_buffer, &[self.atlas.texture]);
            ctx.apply_uniforms(UniformsSource::table(&pixels));
            ctx.draw(shapes.start as i32 * 6, count as i32 * 6, 1);
        }
        count as u32 * 2
    }
}

fn pipeline(ctx: &mut dyn RenderingBackend) -> Pipeline {
    let source = ShaderSource::Glsl { vertex: assets::canvas::VERTEX, fragment: assets::canvas::FRAGMENT };
    let meta = ShaderMeta {
        uniforms: UniformBlockLayout { uniforms: vec![UniformDesc::new("u_pixels", UniformType::Float2)] },
        images: vec!["u_atlas".to_owned()],
    };
    let shader = ctx.new_shader(source, meta).expect("the canvas shader is plain GLSL 100");
    let attributes = [
        VertexAttribute::new("in_position", VertexFormat::Float2),
        VertexAttribute::new("in_local", VertexFormat::Float2),
        VertexAttribute::new("in_shape", VertexFormat::Float4),
        VertexAttribute::new("in_style", VertexFormat::Float2),
        VertexAttribute::new("in_color", VertexFormat::Float4),
    ];
    let params = PipelineParams {
        color_blend: Some(BlendState::new(
            Equation::Add,
            BlendFactor::One,
            BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
        )),
        // A browser shows the page through any pixel whose alpha is under 1.
        alpha_blend: Some(BlendState::new(Equation::Add, BlendFactor::Zero, BlendFactor::One)),
        ..PipelineParams::default()
    };
    ctx.new_pipeline(&[BufferLayout::default()], &attributes, shader, params)
}
