//! Draws boards, props and pieces.

use assets::shaders::SLOTS;
use chess_core::rules::Color;
use glam::{Mat4, Vec2, Vec3};

use super::Pass;
use super::marks::placement;
use super::models::{Limb, Loaded, half_squares};
use super::programs::{Coverage, Program};
use crate::scene::{BoardModel, PieceModel, Prop, PropKind, Rgba};
use assets::sculpt::{self, Detail, FOOT_SCALE, Figure, RING_HEIGHT, Stature};

const GILDED_FINISH: u8 = 2;
pub const AURA_FINISH: u8 = 3;
/// A piece is drawn in close detail from this many pixels to a square, unless it is in play.
const CLOSE_PIXELS: f32 = 135.0;
/// A character has no fine carving to lose, so its light mesh serves for longer.
const CHARACTER_CLOSE_PIXELS: f32 = 2.0 * CLOSE_PIXELS;

/// The uniforms that `light.glsl` reads.
#[derive(Default)]
struct Look {
    /// Body, trim, pattern, accent and jewel.
    colours: [u32; 5],
    state: [f32; 4],
    half_squares: Vec2,
    /// Only a piece in play has one.
    stature: Option<Stature>,
}

fn linear(rgb: u32) -> [f32; 3] {
    let Rgba { r, g, b, .. } = Rgba::hex(rgb);
    [r * r, g * g, b * b]
}

impl Look {
    fn of(piece: &PieceModel, board: Option<&BoardModel>) -> Look {
        let (side, dark) = match piece.side {
            Color::White => (&piece.set.light, 0.0),
            Color::Black => (&piece.set.dark, 1.0),
        };
        let gilding = if piece.finish >= GILDED_FINISH { RING_HEIGHT } else { -1.0 };
        Look {
            colours: [side.body, side.trim, side.pattern, piece.set.accent, piece.set.jewel],
            state: [dark, piece.opacity.min(1.0), gilding, f32::from(piece.finish >= AURA_FINISH)],
            half_squares: board.map_or(Vec2::ZERO, half_squares),
            stature: board.map(|_| Figure::of(piece.set, piece.role).stature()),
        }
    }
}

impl Pass<'_> {
    /// The uniforms for one transform and tint in each slot. `pixel` is in the model's units.
    fn uniforms(&self, look: &Look, pixel: f32, slots: &[(Mat4, Rgba)]) -> Vec<f32> {
        let mut uniforms = Vec::with_capacity(61 + 16 * slots.len());
        uniforms.extend(self.view.camera.view_projection.to_cols_array());
        uniforms.extend(self.view.camera.eye.extend(self.stage.time).to_array());
        uniforms.extend(self.view.rig.iter().flat_map(|axis| axis.extend(0.0).to_array()));
        let Stature { neck, stem, head, girth } = look.stature.unwrap_or(Stature::NATURAL);
        uniforms.extend([
            girth - 1.0,
            look.stature.map_or(0.0, |_| FOOT_SCALE - 1.0),
            pixel,
            neck,
            stem,
            head,
        ]);
        uniforms.extend(look.colours.into_iter().flat_map(linear));
        uniforms.extend(look.state);
        uniforms.extend([self.stage.time, pixel, look.half_squares.x, look.half_squares.y]);
        for (transform, tint) in slots {
            uniforms.extend(&transform.transpose().to_cols_array()[..12]);
            uniforms.extend(tint.to_array());
        }
        uniforms
    }

    /// Pieces on a board are drawn to be named at a glance, and others to be admired.
    pub(super) fn in_play(&self) -> bool {
        !self.stage.boards.is_empty()
    }

    fn pixel_in(&self, transform: Mat4) -> f32 {
        let (base, scale) = placement(transform);
        self.view.pixel_at(base) / scale
    }

    pub(super) fn boards(&mut self) {
        for board in &self.stage.boards {
            let (buffers, triangles) = self.kept.models.board(self.ctx, board);
            let transform = Mat4::from_translation(board.centre) * Mat4::from_scale(Vec3::splat(board.scale));
            let palette = &board.set.board;
            let colours = [palette.light, palette.dark, palette.frame, palette.inlay, board.set.jewel];
            let look = Look { colours, half_squares: half_squares(board), ..Look::default() };
            self.bind(Program::Board(board.set), buffers, self.kept.noise);
            self.submit(
                &self.uniforms(&look, self.pixel_in(transform), &[(transform, Rgba::CLEAR)]),
                0..triangles,
            );
        }
    }

    pub(super) fn puppets(&mut self) {
        for puppet in &self.stage.puppets {
            let [skin, cloth, gem] = puppet.look.colours;
            let look = Look {
                colours: [skin, cloth, cloth, gem, gem],
                state: [0.0, 1.0, -1.0, 0.0],
                ..Look::default()
            };
            let pixel = self.pixel_in(puppet.transform);
            let detail = if pixel * CHARACTER_CLOSE_PIXELS < 1.0 { Detail::Close } else { Detail::Board };
            let uniforms = self.uniforms(&look, pixel, &[(puppet.transform, Rgba::CLEAR)]);
            for limb in [Limb::Body(puppet.look.id), Limb::Face(puppet.mood)] {
                let (buffers, triangles) = self.kept.models.limb(self.ctx, limb, detail);
                self.bind(Program::Character, buffers, self.kept.noise);
                self.submit(&uniforms, 0..triangles);
            }
        }
    }

    pub(super) fn paving(&mut self) {
        for floor in self.stage.props.iter().filter(|prop| prop.kind == PropKind::Paving) {
            let model = self.kept.models.prop(self.ctx, floor.kind);
            let pixel = self.view.pixel_at(placement(floor.transform).0);
            // Scaling must not sink it further.
            let transform = Mat4 { y_axis: Vec3::Y.extend(0.0), ..floor.transform };
            self.bind(Program::Paving, model.buffers, self.kept.noise);
            let uniforms = self.uniforms(&Look::default(), pixel, &[(transform, floor.accent)]);
            self.submit(&uniforms, 0..model.triangles_by_finish[0]);
        }
    }

    pub(super) fn pedestals(&mut self) {
        self.props(PropKind::Pedestal);
    }

    /// Every prop that is not stood on.
    pub(super) fn scenery(&mut self) {
        let mut drawn = vec![PropKind::Pedestal, PropKind::Paving];
        for &Prop { kind, .. } in &self.stage.props {
            if !drawn.contains(&kind) {
                drawn.push(kind);
                self.props(kind);
            }
        }
    }

    /// A goal leans as a piece does, or from above it would be a sliver.
    fn tipped(&self, prop: &Prop) -> Mat4 {
        match prop.kind {
            PropKind::Flag | PropKind::GateOpen | PropKind::GateClosed => {
                sculpt::lean(self.view.camera.eye, self.view.right, placement(prop.transform).0)
                    * prop.transform
            }
            _ => prop.transform,
        }
    }

    fn props(&mut self, kind: PropKind) {
        let props = self.stage.props.iter().filter(|prop| prop.kind == kind);
        let slots: Vec<_> = props.map(|prop| (self.tipped(prop), prop.accent)).collect();
        if slots.is_empty() {
            return;
        }
        let model = self.kept.models.prop(self.ctx, kind);
        self.bind(Program::Props, model.buffers, self.kept.noise);
        for batch in slots.chunks(model.copies) {
            let mut uniforms = self.uniforms(&Look::default(), self.pixel_in(batch[0].0), batch);
            uniforms.resize(uniforms.len() + 16 * (SLOTS - batch.len()), 0.0);
            self.submit(&uniforms, 0..model.triangles_by_finish[0] * batch.len());
        }
    }

    pub(super) fn figure(&mut self, piece: &PieceModel) -> Loaded {
        let close = !self.in_play() && self.pixel_in(piece.transform) * CLOSE_PIXELS < 1.0;
        let detail = if close { Detail::Close } else { Detail::Board };
        self.kept.models.piece(self.ctx, Figure::of(piece.set, piece.role), detail)
    }

    /// Opaque pieces go nearest first, so that hidden pixels are not shaded, and fading ones farthest first.
    pub(super) fn pieces(&mut self) {
        let mut pieces: Vec<&PieceModel> =
            self.stage.pieces.iter().filter(|piece| piece.opacity > 0.0).collect();
        let distance =
            |piece: &PieceModel| placement(piece.transform).0.distance_squared(self.view.camera.eye);
        pieces.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        for piece in pieces.iter().filter(|piece| piece.opacity >= 1.0) {
            self.piece(piece, Coverage::Opaque);
        }
        for piece in pieces.iter().rev().filter(|piece| piece.opacity < 1.0) {
            self.piece(piece, Coverage::DepthOnly);
            self.piece(piece, Coverage::Blended);
        }
    }

    fn piece(&mut self, piece: &PieceModel, coverage: Coverage) {
        let model = self.figure(piece);
        self.bind(
            Program::Piece((!piece.silhouette).then_some(piece.set), coverage),
            model.buffers,
            self.kept.noise,
        );
        let lean = sculpt::lean(self.view.camera.eye, self.view.right, placement(piece.transform).0);
        let slot = (lean * piece.transform, piece.glow);
        let uniforms = self.uniforms(
            &Look::of(piece, self.stage.boards.first()),
            self.pixel_in(piece.transform),
            &[slot],
        );
        let first = if self.in_play() { 0 } else { model.contour_triangles };
        let count = model.triangles_by_finish[usize::from(piece.finish.min(GILDED_FINISH))];
        self.submit(&uniforms, first..model.contour_triangles + count);
    }
}
