//! Decals, auras, and the light and shade that things spill on the ground.

use glam::{Mat4, Vec2, Vec3, vec3, vec4};

use super::Pass;
use super::models::half_squares;
use super::programs::Program;
use super::quads::Quad;
use super::solids::AURA_FINISH;
use super::view::View;
use crate::scene::{BoardModel, Decal, DecalShape, PieceModel, PropKind, Rgba, Stage};
use assets::sculpt;

/// The shapes of `mark.frag`, which knows them by number.
#[derive(Clone, Copy)]
enum Mark {
    Fill,
    Outline,
    Dot,
    Ring,
    Corners,
    Hatch,
    Glow,
    Line,
    Arrow,
    BoardShade,
    Aura,
    Seal,
}

/// Room around a decal for its soft edge.
const MARGIN: f32 = 0.04;

impl Mark {
    fn quad(self, centre: Vec3, half_sides: [Vec3; 2], [size, reach]: [f32; 2], colour: Rgba) -> Quad {
        Quad { centre, half_sides, spare: [f32::from(self as u8), size, reach], colour: colour.to_array() }
    }

    fn level(self, centre: Vec3, size: f32, colour: Rgba) -> Quad {
        let half = size / 2.0 + MARGIN;
        self.quad(centre, [Vec3::X * half, Vec3::Z * half], [size, 0.0], colour)
    }
}

fn on_table(point: Vec2) -> Vec3 {
    vec3(point.x, 0.0, point.y)
}

fn decal(decal: &Decal) -> Quad {
    let from = on_table(decal.centre);
    let level = |mark: Mark| mark.level(from, decal.size, decal.color);
    let stroke = |mark: Mark, to: Vec2| {
        let half = (on_table(to) - from) / 2.0;
        let along = half.normalize_or(Vec3::X);
        let sides =
            [half + along * (decal.size + MARGIN), along.cross(Vec3::Y) * (decal.size * 1.6 + MARGIN)];
        mark.quad(from + half, sides, [decal.size, half.length()], decal.color)
    };
    match decal.shape {
        DecalShape::Fill => level(Mark::Fill),
        DecalShape::Outline => level(Mark::Outline),
        DecalShape::Dot => level(Mark::Dot),
        DecalShape::Ring => level(Mark::Ring),
        DecalShape::Corners => level(Mark::Corners),
        DecalShape::Hatch => level(Mark::Hatch),
        DecalShape::Glow => level(Mark::Glow),
        DecalShape::Line(to) => stroke(Mark::Line, to),
        DecalShape::Arrow(to) => stroke(Mark::Arrow, to),
    }
}

pub fn under_boards(stage: &Stage) -> Vec<Quad> {
    let shade = |board: &BoardModel| {
        let half = (half_squares(board) + BoardModel::FRAME) * board.scale;
        let centre = board.centre - Vec3::Y * (BoardModel::THICKNESS + 0.1) * board.scale;
        let sides = [Vec3::X * (half.x + 0.7), Vec3::Z * (half.y + 0.7)];
        Mark::BoardShade.quad(centre, sides, half.into(), Rgba::hex(0x05030C).alpha(0.9))
    };
    stage.boards.iter().map(shade).collect()
}

/// Where a model's base is, and how much it is scaled.
pub fn placement(transform: Mat4) -> (Vec3, f32) {
    (transform.w_axis.truncate(), transform.x_axis.truncate().length())
}

fn with_auras(stage: &Stage) -> impl Iterator<Item = (&PieceModel, Rgba)> {
    let pieces = stage.pieces.iter().filter(|piece| piece.finish >= AURA_FINISH && !piece.silhouette);
    // A board full of them must stay easy to read.
    let strength = if stage.boards.is_empty() { 1.0 } else { 0.6 };
    pieces.map(move |piece| (piece, Rgba::hex(piece.set.accent).alpha(piece.opacity * strength)))
}

/// Lamplight and the seals of auras, and the stage's own decals over them.
pub fn on_ground(stage: &Stage) -> Vec<Quad> {
    let lanterns = stage.props.iter().filter(|prop| prop.kind == PropKind::Lantern).map(|lantern| {
        let (base, scale) = placement(lantern.transform);
        Mark::Glow.level(base, 3.4 * scale, lantern.accent.alpha(0.26))
    });
    let seals = with_auras(stage).filter(|(piece, _)| piece.grounded).map(|(piece, colour)| {
        let (base, scale) = placement(piece.transform);
        Mark::Seal.level(base.with_y(0.0), scale, colour.alpha(0.7))
    });
    lanterns.chain(seals).chain(stage.decals.iter().map(decal)).collect()
}

pub fn over_pieces(stage: &Stage) -> Vec<Quad> {
    stage.decals.iter().filter_map(Decal::ghost).map(|ghost| decal(&ghost)).collect()
}

/// These face the camera, and are drawn before the pieces so that they never veil one.
pub fn auras(stage: &Stage, view: &View) -> Vec<Quad> {
    let auras = with_auras(stage).map(|(piece, colour)| {
        let (base, scale) = placement(piece.transform);
        let height = sculpt::height(piece.role) * scale * view.up.y.max(0.72);
        let sides = [view.right * 0.62 * scale, view.up * (height * 0.62 + 0.25 * scale)];
        Mark::Aura.quad(base + view.up * height * 0.62, sides, [0.0; 2], colour)
    });
    let halos = stage.props.iter().filter(|prop| prop.kind == PropKind::Lantern).map(|lantern| {
        let half = 0.55 * placement(lantern.transform).1;
        let flame = lantern.transform.transform_point3(Vec3::Y * 0.83);
        Mark::Glow.quad(
            flame,
            [view.right * half, view.up * half],
            [2.0 * half, 0.0],
            lantern.accent.alpha(0.55),
        )
    });
    let shining = stage
        .pieces
        .iter()
        .filter(|piece| piece.set.stars >= 4 && !piece.silhouette && stage.boards.is_empty());
    let blooms = shining.map(|piece| {
        let half = 0.62 * placement(piece.transform).1;
        let heart = piece.transform.transform_point3(Vec3::Y * sculpt::height(piece.role) * 0.58);
        let colour = Rgba::hex(piece.set.accent).alpha(0.15 * f32::from(piece.set.stars - 3) * piece.opacity);
        Mark::Glow.quad(heart, [view.right * half, view.up * half], [2.0 * half, 0.0], colour)
    });
    blooms.chain(auras).chain(halos).collect()
}

impl Pass<'_> {
    pub(super) fn marks(&mut self, marks: &[Quad]) {
        if let Some(first) = marks.first() {
            let setting = vec4(self.view.pixel_at(first.centre), self.stage.time, 0.0, 0.0);
            self.quads(Program::Marks, self.kept.noise, setting, marks);
        }
    }
}
