//! The shader programs, each compiled when it is first needed.

use std::collections::HashMap;

use assets::sets::Set;
use assets::shaders::{self, SLOTS, Source};
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferLayout, Comparison, CullFace, Equation, Pipeline,
    PipelineParams, RenderingBackend, ShaderId, ShaderMeta, ShaderSource, UniformBlockLayout, UniformDesc,
    UniformType, VertexAttribute, VertexFormat,
};

#[derive(Clone, Copy)]
pub enum Program {
    /// With no set, a silhouette.
    Piece(Option<&'static Set>, Coverage),
    Board(&'static Set),
    Character,
    Paving,
    Props,
    Shadows,
    Marks,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Coverage {
    Opaque,
    /// Comes before `Blended`, so that a fading piece does not show its own insides.
    DepthOnly,
    Blended,
    /// Lies over whatever is there, with premultiplied alpha.
    Overlay,
}

/// A kind of program, and the id of its set if it has one.
type Name = (&'static str, &'static str);

#[derive(Default)]
pub struct Programs {
    shaders: HashMap<Name, ShaderId>,
    pipelines: HashMap<(Name, Coverage), Pipeline>,
}

impl Program {
    fn name(self) -> Name {
        match self {
            Program::Piece(set, _) => ("piece", set.map_or("", |set| set.id)),
            Program::Board(set) => ("board", set.id),
            Program::Character => ("character", ""),
            Program::Paving => ("paving", ""),
            Program::Props => ("props", ""),
            Program::Shadows => ("shadows", ""),
            Program::Marks => ("marks", ""),
        }
    }

    fn coverage(self) -> Coverage {
        match self {
            Program::Piece(_, coverage) => coverage,
            Program::Board(_) | Program::Character | Program::Props => Coverage::Opaque,
            Program::Paving => Coverage::Blended,
            Program::Shadows | Program::Marks => Coverage::Overlay,
        }
    }

    fn source(self) -> (Source, ShaderMeta) {
        match self {
            Program::Piece(set, _) => (set.map_or_else(shaders::silhouette, shaders::piece), solid_meta(1)),
            Program::Board(set) => (shaders::board(set), solid_meta(1)),
            Program::Character => (shaders::character(), solid_meta(1)),
            Program::Paving => (shaders::paving(), solid_meta(1)),
            Program::Props => (shaders::props(), solid_meta(SLOTS)),
            Program::Shadows => (shaders::shadows(), quad_meta()),
            Program::Marks => (shaders::marks(), quad_meta()),
        }
    }

    fn compile(self, ctx: &mut dyn RenderingBackend) -> ShaderId {
        let (source, meta) = self.source();
        ctx.new_shader(ShaderSource::Glsl { vertex: &source.vertex, fragment: &source.fragment }, meta)
            .unwrap_or_else(|error| {
                panic!("the graphics driver refused the shader {:?}: {error}", self.name())
            })
    }

    fn attributes(self) -> Vec<VertexAttribute> {
        match self {
            Program::Shadows | Program::Marks => {
                vec![VertexAttribute::new("corner_slot", VertexFormat::Float3)]
            }
            _ => vec![
                VertexAttribute::new("position_slot", VertexFormat::Float4),
                VertexAttribute::new("normal_spin", VertexFormat::Float4),
                VertexAttribute::new("paint_openness_edge", VertexFormat::Float3),
            ],
        }
    }
}

fn meta(image: &str, uniforms: &[(&str, UniformType, usize)]) -> ShaderMeta {
    let uniforms =
        uniforms.iter().map(|&(name, kind, count)| UniformDesc::new(name, kind).array(count)).collect();
    ShaderMeta { images: vec![image.to_owned()], uniforms: UniformBlockLayout { uniforms } }
}

fn solid_meta(slots: usize) -> ShaderMeta {
    let uniforms = [
        ("view_projection", UniformType::Mat4, 1),
        ("eye_time", UniformType::Float4, 1),
        ("rig", UniformType::Float4, 3),
        ("girth_pixel", UniformType::Float3, 1),
        ("stature", UniformType::Float3, 1),
        ("body", UniformType::Float3, 1),
        ("trim", UniformType::Float3, 1),
        ("pattern", UniformType::Float3, 1),
        ("accent", UniformType::Float3, 1),
        ("gem", UniformType::Float3, 1),
        ("state", UniformType::Float4, 1),
        ("frame", UniformType::Float4, 1),
        ("slots", UniformType::Float4, 4 * slots),
    ];
    meta("noise_texture", &uniforms)
}

fn quad_meta() -> ShaderMeta {
    let uniforms = [
        ("view_projection", UniformType::Mat4, 1),
        ("setting", UniformType::Float4, 1),
        ("slots", UniformType::Float4, 4 * SLOTS),
    ];
    meta("picture", &uniforms)
}

impl Coverage {
    fn params(self) -> PipelineParams {
        let solid = PipelineParams {
            cull_face: CullFace::Back,
            depth_test: Comparison::LessOrEqual,
            depth_write: true,
            ..PipelineParams::default()
        };
        let blend = |source, destination| Some(BlendState::new(Equation::Add, source, destination));
        let behind = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        // The browser would show the page through any alpha below 1.
        let alpha_blend = blend(BlendFactor::Zero, BlendFactor::One);
        let (color_blend, base) = match self {
            Coverage::Opaque => return solid,
            Coverage::DepthOnly => (blend(BlendFactor::Zero, BlendFactor::One), solid),
            Coverage::Blended => (blend(BlendFactor::Value(BlendValue::SourceAlpha), behind), solid),
            Coverage::Overlay => (blend(BlendFactor::One, behind), PipelineParams::default()),
        };
        PipelineParams { color_blend, alpha_blend, ..base }
    }
}

impl Programs {
    pub fn apply(&mut self, ctx: &mut dyn RenderingBackend, program: Program) {
        let pipeline = self.pipelines.entry((program.name(), program.coverage())).or_insert_with(|| {
            let shader = *self.shaders.entry(program.name()).or_insert_with(|| program.compile(ctx));
            ctx.new_pipeline(
                &[BufferLayout::default()],
                &program.attributes(),
                shader,
                program.coverage().params(),
            )
        });
        ctx.apply_pipeline(pipeline);
    }
}
