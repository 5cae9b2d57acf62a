//! Round lanterns under curved eaves, and a dragon for a knight.

use chess_core::rules::Role;
use glam::Vec3;

use super::{footprint, horse};
use crate::sculpt::Detail;
use crate::sculpt::mesh::{Mesh, Paint};
use crate::sculpt::tools::{Bead, Clay};

pub fn piece(role: Role, detail: Detail) -> Mesh {
    let radius = footprint(role);
    let foot = detail.lathe(&[[0.0, 0.0, 0.0], [radius, 0.0, 0.0], [radius, 0.11, 0.03], [0.0, 0.13, 0.0]]);
    let lantern = |top: f32, eave: f32| {
        detail.lathe(&[[radius * 0.5, 0.12, 0.0], [radius * 1.05, top * 0.52, 1.0], [0.06, top - 0.03, 0.0]])
            + eaves(detail, eave, top)
    };
    foot + match role {
        Role::Pawn => lantern(0.46, 0.16) + detail.ball(0.15).raised(0.65),
        Role::Knight => dragon(detail),
        Role::Bishop => {
            let flame = [[0.0, 0.6, 0.0], [0.27, 0.7, 1.0], [0.05, 0.97, 1.0], [0.0, 1.1, 0.0]];
            lantern(0.57, 0.19)
                + detail.lathe(&flame).slit(0.76, 0.05)
                + detail.ball(0.04).raised(1.11).paint(Paint::Trim)
        }
        Role::Rook => {
            detail.drum(0.2, 0.12, 0.72)
                + eaves(detail, 0.3, 0.36)
                + eaves(detail, 0.29, 0.62)
                + detail.drum(0.24, 0.68, 0.79)
                + detail.battlements(4, [0.15, 0.243], 0.15, 0.012).raised(0.77)
        }
        Role::Queen => {
            let petal =
                detail.tube(&[[0.03, 0.8, 0.0, 0.04], [0.17, 0.9, 0.0, 0.085], [0.24, 1.17, 0.0, 0.012]])
                    + detail.ball(0.034).at(0.243, 1.18, 0.0).paint(Paint::Trim);
            lantern(0.75, 0.2)
                + petal.around(Vec3::Y, 6)
                + detail.ball(0.075).raised(1.18).paint(Paint::Gem)
                + detail.drum(0.04, 0.8, 1.14)
        }
        Role::King => {
            let cross = [
                [0.04, 1.02, 0.012],
                [0.04, 1.18, 0.012],
                [0.17, 1.18, 0.02],
                [0.19, 1.29, 0.012],
                [0.04, 1.27, 0.012],
                [0.04, 1.38, 0.012],
            ];
            let cap = [[0.1, 0.78, 0.0], [0.26, 0.98, 1.0], [0.0, 1.07, 0.0]];
            lantern(0.75, 0.22) + detail.lathe(&cap) + detail.even_slab(&cross, 0.07, 0.01).paint(Paint::Trim)
        }
    }
}

/// A roof whose rim turns up.
fn eaves(detail: Detail, radius: f32, y: f32) -> Mesh {
    let roof = [
        [radius * 0.3, -0.04, 0.0],
        [radius * 0.85, -0.03, 0.04],
        [radius, 0.02, 0.005],
        [radius * 0.6, 0.0, 1.0],
        [radius * 0.3, 0.06, 0.0],
    ];
    detail.lathe(&roof).raised(y).paint(Paint::Trim)
}

const NECK: [Bead; 4] =
    [[0.0, 0.22, 0.0, 0.19], [0.22, 0.45, 0.0, 0.17], [-0.36, 0.72, 0.0, 0.12], [0.02, 0.86, 0.0, 0.1]];

fn dragon(detail: Detail) -> Mesh {
    let clay = Clay::default()
        .press(&NECK, 0.85, 0.01)
        .press(&[[0.06, 0.85, 0.0, 0.115], [0.33, 0.75, 0.0, 0.062]], 1.0, 0.03)
        .press(&[[0.36, 0.78, 0.025, 0.045]], 1.0, 0.02)
        .press(&[[0.08, 0.77, 0.0, 0.06], [0.29, 0.63, 0.0, 0.032]], 1.2, 0.02)
        .scoop(&[[0.0, -2.89, 0.0, 3.0]], 1.0, 0.01);
    let fin = |_| detail.tube(&[[0.02, -0.03, 0.0, 0.055], [-0.04, 0.13, 0.0, 0.004]]).scaled(1.0, 1.0, 0.6);
    let antler =
        detail.tube(&[[0.04, 0.92, 0.05, 0.03], [0.02, 1.05, 0.07, 0.025], [-0.1, 1.09, 0.1, 0.005]]);
    let whisker = detail.tube(&[[0.35, 0.75, 0.05, 0.012], [0.3, 0.7, 0.2, 0.011], [0.2, 0.56, 0.13, 0.003]]);
    detail.cast(&clay)
        + horse::mane(&NECK, [0.15, 0.9], 8, fin)
        + (antler + whisker).mirrored(Vec3::Z).paint(Paint::Trim)
        + horse::on_both_sides(&clay, [0.14, 0.87], horse::eye(detail, 0.026, Paint::Gem))
}
