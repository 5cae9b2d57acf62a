//! Each piece's profile, cut from a thick sheet and stood on a round foot.

use chess_core::rules::Role;
use glam::Vec3;

use super::footprint;
use crate::sculpt::Detail;
use crate::sculpt::mesh::{Mesh, Paint};
use crate::sculpt::tools::Knot;

const DEPTH: f32 = 0.2;
const BEVEL: f32 = 0.018;

#[rustfmt::skip]
const PAWN: [Knot; 7] = [[0.2, 0.1, 0.03], [0.07, 0.26, 1.0], [0.06, 0.44, 0.02], [0.16, 0.47, 0.03], [0.07, 0.52, 0.02], [0.2, 0.6, 1.0], [0.13, 0.8, 1.0]];
#[rustfmt::skip]
const KNIGHT: [Knot; 13] = [
    [-0.25, 0.1, 0.03], [0.25, 0.1, 0.03], [0.22, 0.32, 1.0], [0.0, 0.6, 0.05], [0.17, 0.62, 0.05], [0.3, 0.52, 0.05], [0.43, 0.65, 0.06],
    [0.2, 0.88, 0.1], [0.1, 0.94, 0.02], [0.06, 1.11, 0.04], [-0.05, 0.96, 0.02], [-0.32, 0.84, 1.0], [-0.3, 0.4, 1.0],
];
#[rustfmt::skip]
const BISHOP: [Knot; 19] = [
    [-0.24, 0.1, 0.03], [0.24, 0.1, 0.03], [0.08, 0.24, 1.0], [0.07, 0.4, 0.02], [0.19, 0.44, 0.03], [0.09, 0.49, 0.02], [0.29, 0.64, 1.0],
    [0.17, 0.86, 0.025], [0.03, 0.68, 0.02], [-0.03, 0.73, 0.02], [0.11, 0.93, 0.025], [0.0, 1.12, 0.04], [-0.12, 0.93, 1.0], [-0.29, 0.64, 1.0],
    [-0.09, 0.49, 0.02], [-0.19, 0.44, 0.03], [-0.07, 0.4, 0.02], [-0.08, 0.24, 1.0], [-0.16, 0.17, 1.0],
];
#[rustfmt::skip]
const ROOK: [Knot; 9] = [
    [0.27, 0.1, 0.03], [0.18, 0.24, 0.05], [0.17, 0.58, 0.03], [0.28, 0.66, 0.03], [0.28, 0.92, 0.02], [0.155, 0.92, 0.02], [0.155, 0.79, 0.02],
    [0.065, 0.79, 0.02], [0.065, 0.92, 0.02],
];
#[rustfmt::skip]
const QUEEN: [Knot; 10] = [
    [0.27, 0.1, 0.03], [0.1, 0.28, 1.0], [0.09, 0.56, 0.02], [0.21, 0.6, 0.03], [0.15, 0.67, 0.02], [0.35, 1.12, 0.05], [0.16, 0.9, 0.02],
    [0.175, 1.2, 0.05], [0.055, 0.93, 0.02], [0.0, 1.25, 0.05],
];
#[rustfmt::skip]
const KING: [Knot; 12] = [
    [0.28, 0.1, 0.03], [0.11, 0.28, 1.0], [0.1, 0.56, 0.02], [0.22, 0.6, 0.03], [0.14, 0.67, 0.02], [0.3, 0.94, 0.12], [0.055, 0.98, 0.02],
    [0.055, 1.12, 0.02], [0.18, 1.12, 0.02], [0.18, 1.24, 0.02], [0.055, 1.24, 0.02], [0.055, 1.38, 0.02],
];

pub fn piece(role: Role, detail: Detail) -> Mesh {
    let radius = footprint(role);
    let foot = detail.lathe(&[[0.0, 0.0, 0.0], [radius, 0.0, 0.0], [radius, 0.12, 0.05], [0.0, 0.13, 0.0]]);
    let even = |half: &[Knot]| detail.even_slab(half, DEPTH, BEVEL);
    let band = |half: f32, y: f32| {
        detail.block([2.0 * half, 0.045, DEPTH + 0.03], 0.015).raised(y).paint(Paint::Trim)
    };
    let stud =
        |size: f32, x: f32, y: f32| detail.ball(size).at(x, y, DEPTH / 2.0 - size * 0.3).mirrored(Vec3::Z);
    let pearl = |x: f32, y: f32| detail.ball(0.045).at(x, y, 0.0).paint(Paint::Trim);
    foot + match role {
        Role::Pawn => even(&PAWN),
        Role::Knight => {
            let mane = [[-0.04, 0.95, 0.0, 0.04], [-0.38, 0.88, 0.0, 0.08], [-0.3, 0.2, 0.0, 0.03]];
            detail.slab(&KNIGHT, DEPTH, BEVEL)
                + detail.tube(&mane).paint(Paint::Trim)
                + stud(0.032, 0.14, 0.8).paint(Paint::Gem)
        }
        Role::Bishop => detail.slab(&BISHOP, DEPTH, BEVEL) + band(0.17, 0.42) + pearl(0.0, 1.11),
        Role::Rook => even(&ROOK) + band(0.22, 0.6) + stud(0.05, 0.0, 0.42).paint(Paint::Gem),
        Role::Queen => {
            even(&QUEEN)
                + band(0.19, 0.58)
                + pearl(0.0, 1.23)
                + (pearl(0.335, 1.1) + pearl(0.17, 1.18)).mirrored(Vec3::X)
        }
        Role::King => even(&KING) + band(0.2, 0.58) + stud(0.06, 0.0, 0.82).paint(Paint::Gem),
    }
}
