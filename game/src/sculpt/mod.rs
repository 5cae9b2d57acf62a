//! The meshes of pieces, boards and props, made from curves and distance fields. No window is needed.

use chess_core::rules::Role;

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
