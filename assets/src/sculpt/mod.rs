//! The meshes of pieces, boards and props, made from curves and distance fields. No window is needed.

mod board;
mod characters;
mod contour;
mod face;
mod families;
mod finish;
mod mesh;
mod ornament;
mod props;
mod shadow;
#[cfg(test)]
mod tests;
mod tools;
mod voxels;

use crate::sets::{Ornament, Set, Shape};
use chess_core::rules::Role;
use glam::{Mat4, Vec3};

pub use board::board;
pub use face::Mood;
pub use finish::RING_HEIGHT;
pub use mesh::Mesh;
pub use shadow::Shadow;
pub use tools::Detail;
use voxels::Voxels;

pub use props::PropKind;

/// In play, feet are narrowed to this.
pub const FOOT_SCALE: f32 = 0.95;

/// How a piece is redrawn in play. It is the head that names a piece, so that grows and the stem gives way.
#[derive(Clone, Copy, Debug)]
pub struct Stature {
    /// The height at which the head begins.
    pub neck: f32,
    /// What heights under and over the neck are multiplied by.
    pub stem: f32,
    pub head: f32,
    /// What the head's width is multiplied by.
    pub girth: f32,
}

impl Stature {
    pub const NATURAL: Stature = Stature { neck: 0.5, stem: 1.0, head: 1.0, girth: 1.0 };

    pub fn height_of(self, y: f32) -> f32 {
        y.min(self.neck) * self.stem + (y - self.neck).max(0.0) * self.head
    }
}

/// All that decides a piece's shape. Sets that differ only in material share their figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Figure {
    shape: Shape,
    ornament: Option<Ornament>,
    role: Role,
}

/// A mesh with its creases darkened, and its shadow.
pub struct Model {
    pub mesh: Mesh,
    /// The mesh starts with this many triangles of contour.
    pub contour_triangles: usize,
    /// How many triangles after those make it plain, with an inlaid ring, and with a gilded base too.
    pub triangles_by_finish: [usize; 3],
    pub shadow: Shadow,
}

impl Model {
    fn new(mut mesh: Mesh, [ring, plinth]: [Mesh; 2]) -> Model {
        let voxels = Voxels::of(&mesh);
        voxels.darken(&mut mesh);
        let plain = mesh.triangles.len();
        let ringed = plain + ring.triangles.len();
        let triangles_by_finish = [plain, ringed, ringed + plinth.triangles.len()];
        Model {
            mesh: mesh + ring + plinth,
            contour_triangles: 0,
            triangles_by_finish,
            shadow: Shadow::of(&voxels),
        }
    }
}

impl Figure {
    pub fn of(set: &Set, role: Role) -> Figure {
        Figure { shape: set.shape, ornament: set.ornament, role }
    }

    pub fn stature(self) -> Stature {
        let is_turned = !matches!(self.shape, Shape::Toy | Shape::Cameo | Shape::Pixel);
        let [neck, stem, head, girth] = match (self.role, is_turned) {
            (Role::Pawn, true) => [0.47, 0.68, 1.0, 1.02],
            (Role::Pawn, false) => [0.4, 0.8, 0.82, 0.9],
            (Role::Knight, _) => [0.5, 0.72, 0.96, 1.05],
            (Role::Rook, _) => [0.55, 0.85, 1.05, if is_turned { 1.25 } else { 1.1 }],
            (Role::Bishop, true) => [0.58, 0.46, 1.17, 1.25],
            (Role::Bishop, false) => [0.5, 0.6, 1.1, 1.12],
            (Role::Queen, true) => [0.76, 0.5, 1.12, 1.5],
            (Role::King, true) => [0.76, 0.42, 1.05, 1.35],
            (Role::Queen | Role::King, false) => [0.62, 0.48, 0.95, 1.15],
        };
        Stature { neck, stem, head, girth }
    }

    pub fn model(self, detail: Detail) -> Model {
        let piece = families::piece(self.shape, self.role, detail);
        let finishes = finish::finishes(&piece, self.shape, detail);
        let ornament = self.ornament.map(|ornament| ornament::ornament(ornament, self.role, detail));
        let bare = piece.triangles.len();
        let model = Model::new(piece + ornament.unwrap_or_default(), finishes);
        if detail == Detail::Close {
            return model;
        }
        let shaded =
            Mesh { vertices: model.mesh.vertices.clone(), triangles: model.mesh.triangles[..bare].to_vec() };
        let contour = contour::contour(&shaded);
        Model { contour_triangles: contour.triangles.len(), mesh: contour + model.mesh, ..model }
    }
}

pub fn prop(kind: PropKind) -> Model {
    Model::new(props::mesh(kind), Default::default())
}

/// The character with this id, without a face. It stands on the origin and looks along +Z.
pub fn character(id: &str, detail: Detail) -> Mesh {
    let mut mesh = characters::body(detail, id);
    Voxels::of(&mesh).darken(&mut mesh);
    mesh
}

/// The face that every character wears, in its place on the head.
pub fn face(mood: Mood, detail: Detail) -> Mesh {
    face::mesh(mood, detail)
}

/// How tall a piece stands, in squares. Every shape family keeps close to these.
pub fn height(role: Role) -> f32 {
    match role {
        Role::Pawn => 0.8,
        Role::Knight => 1.08,
        Role::Bishop => 1.14,
        Role::Rook => 0.92,
        Role::Queen => 1.26,
        Role::King => 1.38,
    }
}

/// Tips a piece at `foot` away from a high eye, so that it shows its profile and not only its top.
///
/// It maps points on the upright piece to where they are drawn. `right` is the camera's.
pub fn lean(eye: Vec3, right: Vec3, foot: Vec3) -> Mat4 {
    const BEST_PITCH: f32 = 0.46;
    let (to_eye, level) = (eye - foot, right.cross(Vec3::Y));
    let angle = 0.92 * (to_eye.y.atan2(to_eye.dot(level)) - BEST_PITCH).max(0.0);
    // Coming toward the eye keeps its heel out of the board, and the rest uncovers the square behind.
    let shift = (to_eye.normalize() * 0.55 + level * 0.36) * angle.sin();
    Mat4::from_translation(foot + shift)
        * Mat4::from_axis_angle(right, -angle)
        * Mat4::from_translation(-foot)
}
