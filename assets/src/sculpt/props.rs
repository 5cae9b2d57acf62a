//! Scenery. On a prop, the body is stone and the trim is iron.

use glam::Vec3;

use super::Detail;
use super::mesh::{Mesh, Paint, Vertex};
use super::tools::crystal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PropKind {
    /// 1.5 wide, with its top at y = 0 and a lit rim.
    Pedestal,
    /// A low block that fills one square.
    Obstacle,
    Key,
    /// An arch one square wide, passed along Z.
    GateClosed,
    GateOpen,
    /// One square's length of low wall along X.
    Wall,
    /// A pennant on a pole, which marks a square to reach.
    Flag,
    /// A paved floor, 1 by 1 before scaling, whose stones keep their size however it is scaled.
    Paving,
    Lantern,
}

const DETAIL: Detail = Detail::Board;

pub fn mesh(kind: PropKind) -> Mesh {
    match kind {
        PropKind::Pedestal => pedestal(),
        PropKind::Obstacle => obstacle(),
        PropKind::Key => key(),
        PropKind::GateClosed => arch() + portcullis(0.0),
        PropKind::GateOpen => arch() + portcullis(0.62) + threshold(),
        PropKind::Wall => wall(),
        PropKind::Flag => flag(),
        PropKind::Paving => paving(),
        PropKind::Lantern => lantern(),
    }
}

fn pedestal() -> Mesh {
    let detail = Detail::Close;
    let top = [[0.6, -0.11, 0.0], [0.72, -0.085, 0.02], [0.72, 0.0, 0.015], [0.0, 0.0, 0.0]];
    let drum = [[0.66, -0.27, 0.0], [0.6, -0.2, 0.06], [0.63, -0.1, 0.0]];
    let step = [[0.0, -0.34, 0.0], [0.75, -0.34, 0.01], [0.75, -0.28, 0.02], [0.55, -0.255, 0.0]];
    let gold = detail.ring(0.735, 0.012).raised(-0.28)
        + detail.ring(0.716, 0.011).raised(-0.078)
        + detail.ring(0.63, 0.012).scaled(1.0, 0.4, 1.0);
    (detail.lathe(&top) + detail.fluted(&drum, 28, 0.035) + detail.lathe(&step)).paint(Paint::Ink)
        + gold.paint(Paint::Gold)
        + detail.ring(0.722, 0.016).raised(-0.018).paint(Paint::Gem)
}

/// A heap of boulders.
fn obstacle() -> Mesh {
    let boulder = crystal(
        7,
        &[[0.8, 0.0, 0.0], [1.0, 0.4, 1.0], [0.84, 0.95, 0.2], [0.42, 1.3, 1.1], [0.0, 1.36, 0.0]],
    );
    let placed = |size: f32, turn: f32, [x, z]: [f32; 2]| {
        boulder.clone().scaled(size * 1.1, size, size * 0.92).turned(Vec3::Y, turn).at(x, 0.0, z)
    };
    placed(0.37, 20.0, [-0.05, -0.06]) + placed(0.2, 75.0, [0.26, 0.24]) + placed(0.14, 140.0, [-0.29, 0.3])
}

/// It leans back, so that it shows its outline to a camera above.
fn key() -> Mesh {
    let bow =
        DETAIL.ring(0.12, 0.036).turned(Vec3::X, 90.0) + DETAIL.ball(0.04).raised(0.17).around(Vec3::Z, 4);
    let bit = DETAIL.block([0.15, 0.055, 0.05], 0.012).at(0.08, 0.0, 0.0);
    let gold = bow.raised(0.2)
        + DETAIL.drum(0.033, -0.36, 0.08)
        + DETAIL.ring(0.04, 0.018).raised(-0.04)
        + bit.clone().raised(-0.33)
        + bit.raised(-0.23);
    let jewel = DETAIL.ball(0.075).scaled(1.0, 1.0, 0.6).raised(0.2).paint(Paint::Gem);
    (gold.paint(Paint::Gold) + jewel).turned(Vec3::Z, -25.0).turned(Vec3::X, -25.0).raised(0.42)
}

fn arch() -> Mesh {
    let course =
        |index: usize| DETAIL.block([0.17, 0.2, 0.24], 0.018).at(0.405, 0.08 + 0.2 * index as f32, 0.0);
    let pier = DETAIL.block([0.2, 0.09, 0.3], 0.015).at(0.4, 0.0, 0.0) + (0..3).map(course).sum();
    let wedge =
        |top: f32, depth| DETAIL.even_slab(&[[0.072, 0.315, 0.02], [top * 0.226, top, 0.02]], depth, 0.016);
    let ring: Mesh = (1..4).map(|index| wedge(0.48, 0.24).turned(Vec3::Z, 25.7 * index as f32)).sum();
    let keystone = wedge(0.54, 0.29) + DETAIL.ball(0.06).scaled(1.0, 1.2, 3.0).raised(0.43).paint(Paint::Gem);
    pier.mirrored(Vec3::X) + (ring.mirrored(Vec3::X) + keystone).raised(0.68)
}

/// The bars that still show below the arch when they are drawn up by `lift`.
fn portcullis(lift: f32) -> Mesh {
    let bar = |x: f32| {
        let top = 0.68 + (0.14 - x * x).sqrt();
        DETAIL.tube(&[[x, lift + 0.1, 0.0, 0.022], [x, top, 0.0, 0.022]])
            + DETAIL.tube(&[[x, lift + 0.12, 0.0, 0.034], [x, lift, 0.0, 0.003]])
    };
    let rails = [0.22, 0.46, 0.7].into_iter().map(|y| y + lift).filter(|&y| y < 0.9);
    let rails = rails.map(|y| DETAIL.block([0.68, 0.045, 0.06], 0.008).raised(y));
    let bars: Mesh = [-0.225, -0.075, 0.075, 0.225].into_iter().map(bar).chain(rails).sum();
    let lock = DETAIL.ball(0.085).scaled(1.0, 1.0, 0.7).raised(0.48).paint(Paint::Gold);
    bars.paint(Paint::Trim) + if lift == 0.0 { lock } else { Mesh::default() }
}

fn threshold() -> Mesh {
    DETAIL.block([0.6, 0.02, 0.2], 0.008).paint(Paint::Gem)
}

fn wall() -> Mesh {
    let stone = |length: f32, x: f32, y: f32| DETAIL.block([length, 0.11, 0.19], 0.016).at(x, y, 0.0);
    let half = stone(0.5, 0.25, 0.0)
        + stone(0.25, 0.375, 0.105)
        + DETAIL.block([0.5, 0.06, 0.24], 0.016).at(0.25, 0.21, 0.0);
    half.mirrored(Vec3::X) + stone(0.5, 0.0, 0.105)
}

fn flag() -> Mesh {
    let cloth = DETAIL.lathe(&[
        [0.0, 0.0, 0.0],
        [0.25, 0.0, 0.01],
        [0.17, 0.2, 1.0],
        [0.08, 0.4, 1.0],
        [0.0, 0.54, 0.0],
    ]);
    let pennant = cloth.scaled(1.0, 1.0, 0.1).turned(Vec3::Z, -90.0);
    let waving =
        pennant.warped(|point| point + Vec3::Z * ((point.x * 13.0).sin() * 0.035 - point.y * point.x));
    let pole = DETAIL.drum(0.028, 0.0, 0.83) + DETAIL.ball(0.055).raised(0.85);
    // It leans back, or the steep camera of a phone would see only its edge.
    let staff = (pole.paint(Paint::Gold) + waving.raised(0.55).paint(Paint::White)).turned(Vec3::X, -22.0);
    DETAIL.lathe(&[[0.16, 0.0, 0.0], [0.16, 0.05, 0.02], [0.05, 0.07, 0.04], [0.0, 0.16, 0.0]]) + staff
}

/// A little below y = 0, so that a board at the same height lies cleanly on it.
fn paving() -> Mesh {
    let corners = [(-0.5, -0.5), (-0.5, 0.5), (0.5, 0.5), (0.5, -0.5)];
    let vertices = corners.map(|(x, z)| Vertex::new(Vec3::new(x, -0.02, z), Vec3::Y)).to_vec();
    Mesh { vertices, triangles: vec![[0, 1, 2], [0, 2, 3]] }
}

fn lantern() -> Mesh {
    let post =
        [[0.1, 0.08, 0.0], [0.035, 0.16, 0.08], [0.025, 0.62, 0.06], [0.11, 0.7, 0.0], [0.0, 0.7, 0.0]];
    let rib = DETAIL.tube(&[[0.07, 0.7, 0.07, 0.011], [0.102, 0.95, 0.102, 0.011]]);
    let roof = crystal(4, &[[0.17, 0.95, 0.0], [0.06, 1.03, 0.0], [0.0, 1.12, 0.0]]);
    DETAIL.block([0.28, 0.09, 0.28], 0.02)
        + (DETAIL.lathe(&post) + rib.around(Vec3::Y, 4) + roof).paint(Paint::Trim)
        + crystal(4, &[[0.095, 0.7, 0.0], [0.14, 0.95, 0.0]]).paint(Paint::Gem)
}
