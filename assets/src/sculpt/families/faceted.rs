//! Cut like gems, or folded like paper.

use chess_core::rules::Role;
use glam::{Vec2, Vec3, vec2};

use super::footprint;
use crate::sculpt::mesh::{Mesh, Paint};
use crate::sculpt::tools::{crystal, loft, shard};

pub fn piece(role: Role) -> Mesh {
    let radius = footprint(role) * 1.04;
    let foot = crystal(8, &[[radius, 0.0, 0.0], [radius, 0.06, 0.0], [radius * 0.76, 0.15, 0.0]]);
    let stem = |neck: f32, top: f32| {
        let levels =
            [[radius * 0.66, 0.15, 0.0], [neck * 1.55, 0.15 + (top - 0.15) * 0.4, 1.0], [neck, top, 0.0]];
        let collar = [[neck, top - 0.04, 0.0], [neck + 0.085, top, 0.0], [neck, top + 0.035, 0.0]];
        crystal(8, &levels) + crystal(8, &collar).paint(Paint::Trim)
    };
    foot + match role {
        Role::Pawn => {
            stem(0.066, 0.47)
                + crystal(6, &[[0.07, 0.49, 1.0], [0.168, 0.59, 0.0], [0.168, 0.71, 1.0], [0.08, 0.8, 0.0]])
        }
        Role::Knight => knight(),
        Role::Bishop => stem(0.07, 0.6) + mitre(),
        Role::Rook => tower(),
        Role::Queen => stem(0.08, 0.76) + coronet(),
        Role::King => stem(0.092, 0.75) + crown(),
    }
}

fn mitre() -> Mesh {
    crystal(6, &[[0.07, 0.62, 0.0], [0.185, 0.78, 0.0], [0.135, 0.94, 0.0], [0.0, 1.1, 0.0]])
        .slit(0.82, 0.045)
        + shard([0.0, 1.06, 0.0], [0.0, 1.17, 0.0], 0.036).paint(Paint::Trim)
}

fn tower() -> Mesh {
    let wall = [
        [0.235, 0.15, 0.0],
        [0.185, 0.36, 1.0],
        [0.17, 0.6, 0.0],
        [0.27, 0.69, 0.0],
        [0.27, 0.79, 0.0],
        [0.17, 0.79, 0.0],
        [0.15, 0.74, 0.0],
    ];
    let level = |y: f32, inner: f32| {
        [(0.2495, 0.103), (0.2495, -0.103), (inner, -0.066), (inner, 0.066)]
            .map(|(x, z)| Vec3::new(x, y, z))
            .to_vec()
    };
    crystal(8, &wall)
        + loft(&[level(0.79, 0.157), level(0.92, 0.18)]).around(Vec3::Y, 4)
        + crystal(8, &[[0.17, 0.56, 0.0], [0.225, 0.6, 0.0], [0.19, 0.63, 0.0]]).paint(Paint::Trim)
}

fn coronet() -> Mesh {
    let point = shard([0.09, 0.92, 0.0], [0.24, 1.17, 0.0], 0.058)
        + shard([0.212, 1.125, 0.0], [0.268, 1.22, 0.0], 0.03).paint(Paint::Trim);
    crystal(8, &[[0.08, 0.78, 0.0], [0.155, 1.0, 1.0], [0.0, 1.1, 1.0]])
        + point.around(Vec3::Y, 8)
        + crystal(4, &[[0.0, 1.08, 1.0], [0.072, 1.17, 1.0], [0.0, 1.27, 1.0]]).paint(Paint::Trim)
}

fn crown() -> Mesh {
    let arm = crystal(4, &[[0.03, 0.0, 1.0], [0.06, 0.125, 1.0], [0.0, 0.18, 1.0]]).scaled(1.0, 1.0, 0.8);
    let boss = crystal(4, &[[0.0, -0.06, 1.0], [0.05, 0.0, 1.0], [0.0, 0.06, 1.0]]).turned(Vec3::X, 90.0);
    crystal(8, &[[0.09, 0.77, 0.0], [0.215, 0.98, 1.0], [0.13, 1.05, 0.0], [0.0, 1.07, 0.0]])
        + (arm.around(Vec3::Z, 4).paint(Paint::Trim) + boss).raised(1.21)
}

/// A six-sided slice through the horse, from a point on its back to one on its front.
fn slice([back_x, back_y, front_x, front_y, half_width]: [f32; 5]) -> Vec<Vec3> {
    let (back, front) = (vec2(back_x, back_y), vec2(front_x, front_y));
    let side = [(0.0, 0.32), (0.36, 1.0), (0.74, 0.86), (1.0, 0.3)];
    let corner = |(t, z): (f32, f32), sign: f32| Vec2::lerp(back, front, t).extend(z * sign * half_width);
    side.iter().map(|&at| corner(at, 1.0)).chain(side.iter().rev().map(|&at| corner(at, -1.0))).collect()
}

fn knight() -> Mesh {
    let neck = [
        [-0.2, 0.15, 0.19, 0.15, 0.155],
        [-0.235, 0.42, 0.235, 0.34, 0.165],
        [-0.215, 0.72, 0.06, 0.6, 0.115],
        [-0.09, 0.91, 0.07, 0.72, 0.09],
        [0.05, 0.96, 0.09, 0.78, 0.07],
    ];
    let head = [
        [0.02, 0.955, -0.01, 0.78, 0.07],
        [0.17, 0.94, 0.1, 0.665, 0.122],
        [0.33, 0.785, 0.245, 0.66, 0.068],
        [0.42, 0.725, 0.325, 0.585, 0.078],
        [0.435, 0.665, 0.385, 0.595, 0.05],
    ];
    let locks = [
        [0.07, 0.94, -0.24, 0.97],
        [-0.02, 0.94, -0.32, 0.84],
        [-0.11, 0.88, -0.36, 0.68],
        [-0.17, 0.78, -0.37, 0.52],
        [-0.2, 0.66, -0.36, 0.37],
        [-0.21, 0.53, -0.32, 0.22],
    ];
    let lock = |&[x, y, to_x, to_y]: &[f32; 4]| shard([x, y, 0.0], [to_x, to_y, 0.0], 0.075);
    let mane = locks.iter().map(lock).sum::<Mesh>() + shard([0.04, 0.965, 0.0], [0.25, 0.89, 0.0], 0.042);
    let side = shard([0.05, 0.88, 0.055], [0.1, 1.11, 0.095], 0.05)
        + shard([0.125, 0.875, 0.108], [0.23, 0.815, 0.098], 0.026).paint(Paint::Gem)
        + shard([0.4, 0.675, 0.06], [0.36, 0.72, 0.058], 0.015).paint(Paint::Ink);
    loft(&neck.map(slice)) + loft(&head.map(slice)) + mane.paint(Paint::Trim) + side.mirrored(Vec3::Z)
}
