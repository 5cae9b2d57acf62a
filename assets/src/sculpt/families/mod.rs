//! The shape families. Knights look along +X, and other faces along +Z.

mod bauhaus;
mod cameo;
mod faceted;
mod horse;
mod pagoda;
mod pixel;
mod spire;
mod staunton;
mod toy;

use crate::sets::Shape;
use chess_core::rules::Role;

use super::Detail;
use super::mesh::Mesh;

pub fn piece(shape: Shape, role: Role, detail: Detail) -> Mesh {
    match shape {
        Shape::Staunton => staunton::piece(role, detail),
        Shape::Toy => toy::piece(role, detail),
        Shape::Bauhaus => bauhaus::piece(role, detail),
        Shape::Faceted => faceted::piece(role),
        Shape::Cameo => cameo::piece(role, detail),
        Shape::Pixel => pixel::piece(role),
        Shape::Pagoda => pagoda::piece(role, detail),
        Shape::Spire => spire::piece(role, detail),
    }
}

/// The radius of the foot, which is the same in every family.
pub fn footprint(role: Role) -> f32 {
    match role {
        Role::Pawn => 0.275,
        Role::Knight | Role::Bishop | Role::Rook => 0.325,
        Role::Queen => 0.345,
        Role::King => 0.355,
    }
}
