//! Meshes in static buffers, each built when it is first needed.

use std::collections::HashMap;

use assets::shaders::SLOTS;
use glam::{Vec2, Vec3, vec2};
use macroquad::miniquad::{BufferId, BufferSource, BufferType, BufferUsage, RenderingBackend};

use super::textures::ShadowAtlas;
use crate::scene::{BoardModel, PropKind};
use assets::sculpt::{self, Detail, Figure, Mesh, Model, Mood};

#[derive(Clone, Copy)]
pub struct Buffers {
    pub vertices: BufferId,
    pub indices: BufferId,
}

#[derive(Clone, Copy)]
pub struct Loaded {
    pub buffers: Buffers,
    /// How many times the buffers hold the mesh, each copy reading its own slot of uniforms.
    pub copies: usize,
    pub contour_triangles: usize,
    pub triangles_by_finish: [usize; 3],
    pub shadow: ShadowCell,
}

/// Where a shadow is in the atlas, in texels.
#[derive(Clone, Copy)]
pub struct ShadowCell {
    pub foot: Vec2,
    /// Backward, forward and to either side.
    pub extent: Vec3,
}

/// One of the two meshes of a character.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Limb {
    Body(&'static str),
    Face(Mood),
}

pub struct Models {
    pieces: HashMap<(Figure, Detail), Loaded>,
    /// Both levels of detail share a shadow.
    piece_shadows: HashMap<Figure, ShadowCell>,
    props: HashMap<PropKind, Loaded>,
    boards: HashMap<(u8, u8), (Buffers, usize)>,
    limbs: HashMap<(Limb, Detail), (Buffers, usize)>,
    pub atlas: ShadowAtlas,
}

impl Buffers {
    pub fn new(ctx: &mut dyn RenderingBackend, vertices: &[f32], indices: &[u16]) -> Buffers {
        Buffers {
            vertices: ctx.new_buffer(
                BufferType::VertexBuffer,
                BufferUsage::Immutable,
                BufferSource::slice(vertices),
            ),
            indices: ctx.new_buffer(
                BufferType::IndexBuffer,
                BufferUsage::Immutable,
                BufferSource::slice(indices),
            ),
        }
    }

    fn of(ctx: &mut dyn RenderingBackend, mesh: &Mesh, copies: usize) -> Buffers {
        let (mut vertices, mut indices) = (Vec::new(), Vec::new());
        for copy in 0..copies {
            for vertex in &mesh.vertices {
                vertices.extend(vertex.position.extend(copy as f32).to_array());
                vertices.extend(vertex.normal.extend(vertex.spin).to_array());
                vertices.extend([f32::from(vertex.paint as u8), vertex.openness, vertex.edge]);
            }
            let first = (copy * mesh.vertices.len()) as u32;
            indices.extend(mesh.triangles.as_flattened().iter().map(|index| (first + index) as u16));
        }
        Buffers::new(ctx, &vertices, &indices)
    }
}

impl Loaded {
    fn new(ctx: &mut dyn RenderingBackend, model: &Model, copies: usize, shadow: ShadowCell) -> Loaded {
        let buffers = Buffers::of(ctx, &model.mesh, copies);
        Loaded {
            buffers,
            copies,
            contour_triangles: model.contour_triangles,
            triangles_by_finish: model.triangles_by_finish,
            shadow,
        }
    }
}

impl ShadowCell {
    fn new(ctx: &mut dyn RenderingBackend, atlas: &mut ShadowAtlas, model: &Model) -> ShadowCell {
        ShadowCell { foot: atlas.add(ctx, &model.shadow), extent: model.shadow.extent() }
    }
}

impl Models {
    pub fn new(ctx: &mut dyn RenderingBackend) -> Models {
        Models {
            pieces: HashMap::new(),
            piece_shadows: HashMap::new(),
            props: HashMap::new(),
            boards: HashMap::new(),
            limbs: HashMap::new(),
            atlas: ShadowAtlas::new(ctx),
        }
    }

    pub fn piece(&mut self, ctx: &mut dyn RenderingBackend, figure: Figure, detail: Detail) -> Loaded {
        *self.pieces.entry((figure, detail)).or_insert_with(|| {
            let model = figure.model(detail);
            let shadow = self.piece_shadows.entry(figure);
            let shadow = *shadow.or_insert_with(|| ShadowCell::new(ctx, &mut self.atlas, &model));
            Loaded::new(ctx, &model, 1, shadow)
        })
    }

    pub fn prop(&mut self, ctx: &mut dyn RenderingBackend, kind: PropKind) -> Loaded {
        *self.props.entry(kind).or_insert_with(|| {
            let model = sculpt::prop(kind);
            let copies = (usize::from(u16::MAX) / model.mesh.vertices.len()).min(SLOTS);
            let shadow = ShadowCell::new(ctx, &mut self.atlas, &model);
            Loaded::new(ctx, &model, copies, shadow)
        })
    }

    pub fn limb(&mut self, ctx: &mut dyn RenderingBackend, limb: Limb, detail: Detail) -> (Buffers, usize) {
        *self.limbs.entry((limb, detail)).or_insert_with(|| {
            let mesh = match limb {
                Limb::Body(id) => sculpt::character(id, detail),
                Limb::Face(mood) => sculpt::face(mood, detail),
            };
            (Buffers::of(ctx, &mesh, 1), mesh.triangles.len())
        })
    }

    /// The buffers and how many triangles they hold.
    pub fn board(&mut self, ctx: &mut dyn RenderingBackend, board: &BoardModel) -> (Buffers, usize) {
        *self.boards.entry((board.files, board.ranks)).or_insert_with(|| {
            let mesh = sculpt::board(half_squares(board) + BoardModel::FRAME, BoardModel::THICKNESS);
            (Buffers::of(ctx, &mesh, 1), mesh.triangles.len())
        })
    }
}

/// From the middle of a board to the edge of its squares, before it is scaled.
pub fn half_squares(board: &BoardModel) -> Vec2 {
    vec2(board.files.into(), board.ranks.into()) / 2.0
}
