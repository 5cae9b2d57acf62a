//! The meshes of pieces, boards and props, made from curves and distance fields. No window is needed.

mod board;
mod contour;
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
pub use finish::RING_HEIGHT;
pub use mesh::Mesh;
pub use shadow::Shadow;
pub use tools::Detail;
use voxels::Voxels;

pub use props::PropKind;

/// In play, feet are narrowed to this.
pub const FOOT_SCALE: f32 = 0.9;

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

    /// In play, heads are widened by this much, since it is the head that names a piece.
    pub fn head_scale(self) -> f32 {
        match (self.shape, self.role) {
            (_, Role::Pawn | Role::Bishop) => 1.0,
            (Shape::Staunton | Shape::Spire, Role::Queen) => 1.2,
            _ => 1.1,
        }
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
        let contour = contour::contour(&shaded, height(self.role) * 0.52);
        Model { contour_triangles: contour.triangles.len(), mesh: contour + model.mesh, ..model }
    }
}

pub fn prop(kind: PropKind) -> Model {
    Model::new(props::mesh(kind), Default::default())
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
    const BEST_PITCH: f32 = 0.66;
    let (to_eye, level) = (eye - foot, right.cross(Vec3::Y));
    let angle = 0.92 * (to_eye.y.atan2(to_eye.dot(level)) - BEST_PITCH).max(0.0);
    // Coming toward the eye keeps its heel out of the board, and the rest uncovers the square behind.
    let shift = (to_eye.normalize() * 0.55 + level * 0.2) * angle.sin();
    let squat = Mat4::from_scale(Vec3::new(1.0, 1.0 - 0.27 * angle, 1.0));
    Mat4::from_translation(foot + shift)
        * Mat4::from_axis_angle(right, -angle)
        * squat
        * Mat4::from_translation(-foot)
}
