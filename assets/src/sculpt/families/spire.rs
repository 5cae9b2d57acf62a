//! Slender and gothic: fluted stems, petal collars and pointed crowns.

use chess_core::rules::Role;
use glam::Vec3;

use super::{footprint, horse};
use crate::sculpt::Detail;
use crate::sculpt::mesh::{Mesh, Paint};
use crate::sculpt::tools::{Bead, Clay};

pub fn piece(role: Role, detail: Detail) -> Mesh {
    let radius = footprint(role);
    let stem = |neck, top| stem(detail, radius, neck, top);
    foot(detail, radius)
        + match role {
            Role::Pawn => stem(0.052, 0.49) + bud(detail),
            Role::Knight => knight(detail),
            Role::Bishop => stem(0.055, 0.62) + mitre(detail),
            Role::Rook => tower(detail),
            Role::Queen => stem(0.064, 0.8) + lily(detail),
            Role::King => stem(0.074, 0.81) + crown(detail),
        }
}

fn foot(detail: Detail, radius: f32) -> Mesh {
    let profile = [
        [0.0, 0.0, 0.0],
        [radius, 0.0, 0.0],
        [radius, 0.05, 0.01],
        [radius * 0.84, 0.07, 0.04],
        [radius * 0.8, 0.135, 0.01],
        [radius * 0.4, 0.14, 0.0],
    ];
    detail.lathe(&profile) + detail.ring(radius * 0.75, 0.013).raised(0.14).paint(Paint::Trim)
}

fn stem(detail: Detail, radius: f32, neck: f32, top: f32) -> Mesh {
    let shaft = [
        [radius * 0.73, 0.135, 0.0],
        [neck * 1.5, 0.2 + top * 0.1, 1.0],
        [neck * 0.9, top - 0.1, 1.0],
        [neck + 0.09, top, 0.008],
        [neck * 0.6, top + 0.02, 0.0],
    ];
    detail.fluted(&shaft, 8, 0.2) + detail.ring(neck + 0.012, 0.019).raised(top + 0.025).paint(Paint::Trim)
}

fn bud(detail: Detail) -> Mesh {
    detail.lathe(&[[0.04, 0.51, 0.0], [0.14, 0.54, 1.0], [0.14, 0.785, 1.0], [0.0, 0.785, 0.0]])
}

fn mitre(detail: Detail) -> Mesh {
    let flame =
        [[0.0, 0.635, 0.0], [0.06, 0.64, 0.02], [0.215, 0.77, 1.0], [0.07, 0.98, 1.0], [0.0, 1.09, 0.0]];
    detail.lathe(&flame).slit(0.79, 0.048) + finial(detail, 0.036).raised(1.06)
}

/// A little flame on a point.
fn finial(detail: Detail, radius: f32) -> Mesh {
    let flame = [[0.0, -0.4, 0.0], [1.5, 0.6, 1.0], [0.0, 2.9, 0.0]];
    detail.lathe(&flame.map(|[r, y, round]| [r * radius, y * radius, round])).paint(Paint::Trim)
}

fn tower(detail: Detail) -> Mesh {
    let wall = [
        [0.17, 0.135, 0.0],
        [0.135, 0.3, 1.0],
        [0.125, 0.62, 0.08],
        [0.215, 0.7, 0.012],
        [0.215, 0.78, 0.008],
        [0.15, 0.78, 0.008],
        [0.145, 0.73, 0.0],
        [0.0, 0.73, 0.0],
    ];
    let lancet = |half: f32, height: f32, depth: f32| {
        detail.even_slab(&[[half, 0.0, 0.01], [half, height * 0.68, 0.06], [0.0, height, 0.01]], depth, 0.007)
    };
    let buttress = [
        [0.1, 0.135, 0.01],
        [0.245, 0.135, 0.01],
        [0.235, 0.24, 0.02],
        [0.165, 0.32, 0.1],
        [0.125, 0.58, 0.01],
    ];
    detail.lathe(&wall)
        + lancet(0.066, 0.2, 0.06).at(0.0, 0.73, 0.188).around(Vec3::Y, 6)
        + lancet(0.03, 0.19, 0.03).at(0.0, 0.35, 0.123).paint(Paint::Gem).around(Vec3::Y, 4)
        + detail.slab(&buttress, 0.05, 0.008).turned(Vec3::Y, 45.0).around(Vec3::Y, 4)
        + detail.ring(0.214, 0.013).raised(0.705).paint(Paint::Trim)
}

fn lily(detail: Detail) -> Mesh {
    let petal = [
        [0.04, 0.83, 0.0, 0.025],
        [0.15, 0.92, 0.0, 0.065],
        [0.09, 1.06, 0.0, 0.04],
        [0.225, 1.15, 0.0, 0.006],
    ];
    let petal = detail.tube(&petal) + detail.ball(0.024).at(0.228, 1.155, 0.0).paint(Paint::Trim);
    let heart = [[0.05, 0.9, 0.0], [0.1, 1.03, 1.0], [0.02, 1.14, 0.0]];
    petal.around(Vec3::Y, 7) + detail.lathe(&heart) + finial(detail, 0.05).raised(1.13)
}

fn crown(detail: Detail) -> Mesh {
    let cap =
        [[0.07, 0.83, 0.0], [0.1, 0.93, 1.0], [0.2, 1.03, 0.015], [0.07, 1.06, 1.0], [0.025, 1.14, 0.0]];
    let arm = [[0.025, 0.0, 0.008], [0.025, 0.085, 0.03], [0.06, 0.115, 0.012], [0.0, 0.18, 0.012]];
    let cross = detail.even_slab(&arm, 0.05, 0.009).around(Vec3::Z, 4);
    detail.fluted(&cap, 8, 0.16)
        + (cross.paint(Paint::Trim) + detail.ball(0.044).paint(Paint::Gem)).raised(1.225)
        + detail.ring(0.16, 0.015).raised(1.0).paint(Paint::Trim)
}

const NECK: [Bead; 4] =
    [[0.03, 0.25, 0.0, 0.165], [0.0, 0.48, 0.0, 0.15], [-0.27, 0.82, 0.0, 0.09], [0.04, 0.895, 0.0, 0.078]];

fn horse() -> Clay {
    let head = Clay::default()
        .press(&NECK, 0.88, 0.01)
        .press(&[[0.0, 0.13, 0.0, 0.18], [0.17, 0.33, 0.0, 0.14], [-0.02, 0.54, 0.0, 0.06]], 0.95, 0.05)
        .press(&[[0.08, 0.885, 0.0, 0.085], [0.22, 0.79, 0.0, 0.048], [0.31, 0.68, 0.0, 0.047]], 1.1, 0.025)
        .press(&[[0.1, 0.81, 0.045, 0.088], [0.16, 0.775, 0.035, 0.058]], 0.62, 0.014)
        .press(&[[0.15, 0.755, 0.0, 0.04], [0.272, 0.618, 0.0, 0.028]], 1.25, 0.02)
        .press(&[[0.322, 0.66, 0.0, 0.05]], 1.05, 0.025);
    head.press(&[[0.11, 0.92, 0.06, 0.024], [0.19, 0.865, 0.048, 0.02]], 1.0, 0.025)
        .press(&[[0.333, 0.69, 0.033, 0.026]], 1.0, 0.014)
        .scoop(&[[0.355, 0.68, 0.043, 0.015], [0.34, 0.703, 0.05, 0.011]], 1.0, 0.01)
        .scoop(&[[0.335, 0.585, 0.0, 0.011], [0.26, 0.665, 0.0, 0.007]], 14.0, 0.01)
        .scoop(&[[0.0, -2.875, 0.0, 3.0]], 1.0, 0.01)
}

fn knight(detail: Detail) -> Mesh {
    let clay = horse();
    let flame = |up: f32| {
        let size = 0.75 + 1.6 * up * (1.0 - up);
        let curl = [
            [0.03, -0.03, 0.0, 0.035],
            [0.0, 0.07, 0.0, 0.06],
            [-0.1, 0.06, 0.0, 0.025],
            [-0.085, 0.155, 0.0, 0.002],
        ];
        detail.tube(&curl).scaled(size, size, 1.15)
    };
    let forelock = [[0.02, 0.96, 0.0, 0.025], [0.12, 1.01, 0.0, 0.04], [0.19, 0.91, 0.0, 0.003]];
    let (breast, facing) = clay.surface(Vec3::new(0.05, 0.35, 0.0), Vec3::new(1.0, 0.3, 0.0));
    let jewel = detail.ball(0.036).scaled(0.8, 1.3, 0.6).paint(Paint::Gem)
        + detail.ring(0.04, 0.011).turned(Vec3::X, 90.0).scaled(0.85, 1.3, 1.0).paint(Paint::Trim);
    detail.cast(&clay)
        + detail.drum(0.22, 0.12, 0.15)
        + horse::mane(&NECK, [0.2, 0.95], 9, flame)
        + detail.tube(&forelock).paint(Paint::Trim)
        + horse::ears(detail, [0.045, 0.93, 0.048], [0.155, 0.038], -6.0)
        + horse::on_both_sides(&clay, [0.16, 0.857], horse::eye(detail, 0.019, Paint::Gem))
        + jewel.stuck_on(breast, facing)
}
