//! Spheres, cones and slabs, with nothing added.

use chess_core::rules::Role;
use glam::{Vec3, vec3};

use super::footprint;
use crate::sculpt::Detail;
use crate::sculpt::mesh::{Mesh, Paint};

pub fn piece(role: Role, detail: Detail) -> Mesh {
    let radius = footprint(role);
    let foot = detail.drum(radius, 0.0, 0.115)
        + detail.drum(radius * 0.8, 0.11, 0.135).paint(Paint::Trim)
        + detail.drum(radius * 0.72, 0.13, 0.145);
    let cone = |neck: f32, top: f32| {
        detail.lathe(&[[radius * 0.72, 0.135, 0.0], [neck, top, 0.0]])
            + detail.drum(neck + 0.055, top - 0.015, top + 0.02).paint(Paint::Trim)
    };
    foot + match role {
        Role::Pawn => cone(0.06, 0.48) + detail.ball(0.158).raised(0.642),
        Role::Knight => knight(detail),
        Role::Bishop => cone(0.055, 0.6) + mitre(detail),
        Role::Rook => tower(detail),
        Role::Queen => cone(0.06, 0.76) + coronet(detail),
        Role::King => cone(0.1, 0.8) + crown(detail),
    }
}

fn mitre(detail: Detail) -> Mesh {
    let egg = [[0.0, 0.61, 0.0], [0.19, 0.61, 1.0], [0.19, 0.93, 1.0], [0.0, 1.06, 0.0]];
    detail.lathe(&egg).slit(0.78, 0.06) + detail.ball(0.058).raised(1.09).paint(Paint::Trim)
}

fn tower(detail: Detail) -> Mesh {
    let merlon = detail.block([0.145, 0.16, 0.145], 0.012).at(0.1475, 0.76, 0.1475);
    let door = detail.even_slab(&[[0.05, 0.14, 0.008], [0.05, 0.36, 0.05]], 0.345, 0.006).paint(Paint::Trim);
    detail.block([0.33, 0.52, 0.33], 0.012).raised(0.13)
        + detail.block([0.38, 0.04, 0.38], 0.008).raised(0.61).paint(Paint::Trim)
        + detail.block([0.44, 0.145, 0.44], 0.012).raised(0.645)
        + merlon.around(Vec3::Y, 4)
        + door
}

fn coronet(detail: Detail) -> Mesh {
    let cup = [[0.06, 0.77, 0.0], [0.235, 1.06, 0.012], [0.0, 1.06, 0.0]];
    let pearls = detail.ball(0.043).at(0.18, 1.098, 0.0).around(Vec3::Y, 8).paint(Paint::Trim);
    detail.lathe(&cup) + pearls + detail.ball(0.105).raised(1.155)
}

fn crown(detail: Detail) -> Mesh {
    let cross = [
        [0.048, 1.0, 0.012],
        [0.048, 1.17, 0.004],
        [0.165, 1.17, 0.012],
        [0.165, 1.266, 0.012],
        [0.048, 1.266, 0.004],
        [0.048, 1.38, 0.012],
    ];
    let bowl = [[0.0, 0.81, 0.0], [0.205, 0.81, 0.19], [0.205, 1.02, 0.01], [0.0, 1.02, 0.0]];
    detail.lathe(&bowl)
        + detail.drum(0.11, 1.01, 1.045)
        + detail.even_slab(&cross, 0.096, 0.01).paint(Paint::Trim)
}

/// A quarter circle for the neck, a wedge for the head and a disc for the cheek.
fn knight(detail: Detail) -> Mesh {
    let neck = [
        [-0.2, 0.13, 0.04],
        [0.22, 0.13, 0.04],
        [0.2, 0.34, 0.1],
        [0.02, 0.62, 0.04],
        [0.12, 0.93, 0.04],
        [-0.26, 0.93, 0.36],
    ];
    let neck = detail.slab(&neck, 0.26, 0.035).warped(|point| point * vec3(1.0, 1.0, 1.1 - 0.45 * point.y));
    let head = [[-0.06, -0.105, 0.05], [0.37, -0.05, 0.05], [0.37, 0.085, 0.06], [-0.06, 0.105, 0.05]];
    let head = detail.slab(&head, 0.21, 0.03).warped(|point| point * vec3(1.0, 1.0, 1.0 - 0.9 * point.x));
    let blaze = detail.block([0.26, 0.02, 0.045], 0.008).turned(Vec3::Z, -2.7).at(0.16, 0.081, 0.0);
    let axle = |radius: f32, half: f32| detail.drum(radius, -half, half).turned(Vec3::X, 90.0);
    let features = axle(0.115, 0.112).at(0.04, -0.045, 0.0)
        + (axle(0.042, 0.12).paint(Paint::Trim)
            + detail.ball(0.026).at(0.0, 0.0, 0.116).mirrored(Vec3::Z).paint(Paint::Ink))
        .at(0.075, 0.025, 0.0)
        + detail.ball(0.02).at(0.345, 0.052, 0.042).mirrored(Vec3::Z).paint(Paint::Ink)
        + blaze.paint(Paint::Trim)
        + detail.block([0.12, 0.013, 0.16], 0.004).at(0.305, -0.022, 0.0).paint(Paint::Ink);
    let ear =
        detail.lathe(&[[0.052, 0.0, 0.0], [0.008, 0.19, 0.008], [0.0, 0.192, 0.0]]).at(0.045, 0.89, 0.058);
    let fin = detail.block([0.074, 0.15, 0.085], 0.012).raised(0.29).paint(Paint::Trim);
    let fan =
        (0..6).map(|index| fin.clone().turned(Vec3::Z, 22.0 + 14.2 * index as f32).at(0.115, 0.565, 0.0));
    let fall = (1..4).map(|index| {
        fin.clone().turned(Vec3::Z, 94.0).at(0.115 + 0.007 * index as f32, 0.57 - 0.093 * index as f32, 0.0)
    });
    neck + (head + features).turned(Vec3::Z, -30.0).at(0.085, 0.83, 0.0)
        + ear.mirrored(Vec3::Z)
        + fan.chain(fall).sum()
}
