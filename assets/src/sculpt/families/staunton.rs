//! The tournament pattern: a weighted foot, a waisted stem and a collar under each head.

use chess_core::rules::Role;
use glam::{Vec3, Vec3Swizzles, vec2};

use super::{footprint, horse};
use crate::sculpt::Detail;
use crate::sculpt::mesh::{Mesh, Paint};
use crate::sculpt::tools::{Bead, Clay};

pub fn piece(role: Role, detail: Detail) -> Mesh {
    let radius = footprint(role);
    let column = |neck, top, collar| stem(detail, radius, neck, top) + self::collar(detail, collar, top);
    foot(detail, radius)
        + match role {
            Role::Pawn => column(0.068, 0.49, 0.165) + detail.ball(0.148).raised(0.652),
            Role::Knight => knight(detail),
            Role::Bishop => column(0.075, 0.58, 0.19) + mitre(detail),
            Role::Rook => tower(detail),
            Role::Queen => column(0.082, 0.77, 0.175) + coronet(detail),
            Role::King => column(0.095, 0.77, 0.195) + crown(detail),
        }
}

fn foot(detail: Detail, radius: f32) -> Mesh {
    let profile = [
        [0.0, 0.0, 0.0],
        [radius, 0.0, 0.0],
        [radius, 0.044, 0.012],
        [radius - 0.022, 0.05, 0.0],
        [radius, 0.105, 0.05],
        [radius * 0.74, 0.135, 0.04],
        [radius * 0.66, 0.155, 0.0],
    ];
    detail.lathe(&profile) + detail.ring(radius * 0.67, 0.019).raised(0.158).paint(Paint::Trim)
}

fn stem(detail: Detail, radius: f32, neck: f32, top: f32) -> Mesh {
    detail.lathe(&[
        [radius * 0.66, 0.16, 0.0],
        [radius * 0.62, 0.195, 0.02],
        [neck * 1.3, 0.2 + (top - 0.2) * 0.22, 1.0],
        [neck * 0.92, top - 0.06, 1.0],
        [neck * 1.35, top - 0.015, 0.0],
    ])
}

fn collar(detail: Detail, radius: f32, y: f32) -> Mesh {
    let disc = [[0.05, -0.04, 0.0], [radius, -0.018, 0.02], [radius, 0.012, 0.02], [0.05, 0.034, 0.0]];
    (detail.lathe(&disc) + detail.ring(radius * 0.56, 0.018).raised(0.036).paint(Paint::Trim)).raised(y)
}

fn mitre(detail: Detail) -> Mesh {
    let bud =
        [[0.0, 0.61, 0.0], [0.09, 0.62, 0.03], [0.235, 0.76, 1.0], [0.075, 0.97, 1.0], [0.0, 1.09, 0.0]];
    detail.lathe(&bud).slit(0.78, 0.05) + detail.ball(0.044).raised(1.11).paint(Paint::Trim)
}

fn tower(detail: Detail) -> Mesh {
    let wall = [
        [0.215, 0.16, 0.0],
        [0.21, 0.2, 0.02],
        [0.165, 0.3, 1.0],
        [0.15, 0.62, 0.08],
        [0.23, 0.68, 0.02],
        [0.238, 0.81, 0.01],
        [0.16, 0.81, 0.01],
        [0.155, 0.75, 0.01],
        [0.0, 0.75, 0.0],
    ];
    detail.lathe(&wall)
        + detail.battlements(6, [0.158, 0.241], 0.135, 0.011).raised(0.785)
        + detail.ring(0.172, 0.018).raised(0.615).paint(Paint::Trim)
        + detail.ring(0.231, 0.011).raised(0.715).paint(Paint::Trim)
}

fn coronet(detail: Detail) -> Mesh {
    const POINTS: usize = 8;
    let cup =
        [[0.1, 0.79, 0.0], [0.095, 0.95, 1.0], [0.205, 1.09, 0.012], [0.18, 1.1, 0.012], [0.125, 1.03, 0.0]];
    let scalloped = detail.fluted(&cup, POINTS, 0.1).warped(|point| {
        let wave = 0.5 + 0.5 * (point.xz().to_angle() * POINTS as f32).cos();
        point + Vec3::Y * (point.y - 0.95).max(0.0) * 0.5 * (wave * wave - 0.55)
    });
    let dome = [[0.135, 1.0, 0.0], [0.125, 1.13, 1.0], [0.03, 1.15, 0.02], [0.022, 1.19, 0.0]];
    let pearls = detail.ball(0.029).at(0.198, 1.135, 0.0).around(Vec3::Y, POINTS);
    scalloped + detail.lathe(&dome) + (pearls + detail.ball(0.047).raised(1.213)).paint(Paint::Trim)
}

fn crown(detail: Detail) -> Mesh {
    let cap =
        [[0.11, 0.8, 0.0], [0.11, 0.89, 1.0], [0.195, 1.02, 0.025], [0.12, 1.065, 1.0], [0.0, 1.075, 0.0]];
    let cross = [
        [0.05, 1.07, 0.016],
        [0.028, 1.21, 0.006],
        [0.15, 1.188, 0.018],
        [0.15, 1.292, 0.018],
        [0.028, 1.268, 0.006],
        [0.054, 1.39, 0.018],
    ];
    let boss = detail.ball(0.032).scaled(1.0, 1.0, 1.45);
    detail.lathe(&cap)
        + detail.even_slab(&cross, 0.062, 0.015).paint(Paint::Trim)
        + (detail.ring(0.18, 0.014).raised(1.013) + detail.ring(0.055, 0.02).raised(1.08)).paint(Paint::Trim)
        + boss.raised(1.24)
}

const NECK: [Bead; 4] =
    [[0.0, 0.24, 0.0, 0.2], [-0.07, 0.5, 0.0, 0.2], [-0.17, 0.8, 0.0, 0.125], [0.045, 0.875, 0.0, 0.098]];

fn horse() -> Clay {
    let shoulders = Clay::default()
        .press(&NECK, 0.72, 0.01)
        .press(&[[0.04, 0.2, 0.0, 0.15], [0.15, 0.36, 0.0, 0.15], [0.0, 0.55, 0.0, 0.07]], 0.95, 0.06)
        .press(
            &[[0.07, 0.33, 0.085, 0.06], [-0.11, 0.6, 0.095, 0.045], [-0.01, 0.8, 0.045, 0.035]],
            1.0,
            0.035,
        );
    let head = shoulders
        .press(&[[0.085, 0.865, 0.0, 0.1], [0.33, 0.7, 0.0, 0.06]], 0.92, 0.03)
        .press(&[[0.115, 0.785, 0.045, 0.098], [0.17, 0.765, 0.04, 0.07]], 0.6, 0.016)
        .press(&[[0.17, 0.72, 0.0, 0.048], [0.305, 0.612, 0.0, 0.034]], 1.25, 0.025)
        .press(&[[0.352, 0.675, 0.0, 0.064]], 1.02, 0.03);
    let (brow, nostril) =
        ([[0.13, 0.905, 0.055, 0.03], [0.2, 0.868, 0.05, 0.024]], [[0.365, 0.705, 0.04, 0.03]]);
    let mouth = [[0.39, 0.59, 0.0, 0.014], [0.285, 0.665, 0.0, 0.008]];
    head.press(&brow, 1.0, 0.03)
        .press(&nostril, 1.0, 0.016)
        .scoop(&[[0.392, 0.698, 0.05, 0.017], [0.372, 0.718, 0.06, 0.012]], 1.0, 0.012)
        .scoop(&mouth, 14.0, 0.012)
        .scoop(&[[0.0, -2.83, 0.0, 3.0]], 1.0, 0.01)
}

fn knight(detail: Detail) -> Mesh {
    let clay = horse();
    let lock = |up: f32| {
        let crest =
            detail.tube(&[[0.04, -0.03, 0.0, 0.03], [0.03, 0.075, 0.0, 0.06], [-0.1, 0.075, 0.0, 0.004]]);
        let fall = detail.tube(&[
            [0.03, 0.01, 0.01, 0.022],
            [0.0, 0.02, 0.075, 0.045],
            [-0.085, -0.05, 0.09, 0.003],
        ]);
        if up < 0.9 { crest + fall.mirrored(Vec3::Z) } else { crest }
    };
    let forelock = [[-0.03, 0.965, 0.0, 0.035], [0.12, 1.02, 0.0, 0.05], [0.205, 0.915, 0.0, 0.004]];
    detail.cast(&clay)
        + detail.drum(0.225, 0.15, 0.2)
        + horse::mane(&NECK, [0.2, 0.9], 9, lock)
        + detail.tube(&forelock).paint(Paint::Trim)
        + horse::ears(detail, [0.055, 0.92, 0.055], [0.16, 0.046], 12.0)
        + horse::on_both_sides(&clay, [0.178, 0.848], horse::eye(detail, 0.021, Paint::Ink))
        + horse::bridle(detail, &clay, vec2(0.275, 0.715), 55.0, vec2(0.06, 0.86))
}
