//! Chubby little people with big heads, told apart by their hats.

use chess_core::rules::Role;
use glam::{Vec3, vec2, vec3};

use super::{footprint, horse};
use crate::sculpt::Detail;
use crate::sculpt::mesh::{Mesh, Paint};
use crate::sculpt::tools::{Bead, Clay};

pub fn piece(role: Role, detail: Detail) -> Mesh {
    let radius = footprint(role);
    let figure = |neck, head| figure(detail, radius, neck, head);
    foot(detail, radius)
        + match role {
            Role::Pawn => figure(0.42, 0.205),
            Role::Knight => pony(detail),
            Role::Bishop => figure(0.44, 0.19) + mitre(detail),
            Role::Rook => tower(detail),
            Role::Queen => figure(0.6, 0.215) + tiara(detail) + skirt(detail),
            Role::King => figure(0.6, 0.225) + crown(detail),
        }
}

fn foot(detail: Detail, radius: f32) -> Mesh {
    detail.lathe(&[[0.0, 0.0, 0.0], [radius, 0.0, 0.04], [radius, 0.13, 0.085], [0.0, 0.13, 0.0]])
}

fn eye(detail: Detail, size: f32) -> Mesh {
    let disc = |scale: f32, paint| detail.ball(size * scale).scaled(0.88, 1.05, 0.42).paint(paint);
    disc(1.0, Paint::White)
        + disc(0.82, Paint::Ink).at(0.0, 0.0, size * 0.16)
        + disc(0.3, Paint::White).at(-size * 0.22, size * 0.3, size * 0.42)
}

/// A face for a head of this radius, looking a little upward to meet the player's eye.
fn face(detail: Detail, radius: f32) -> Mesh {
    let on_head = |part: Mesh, x: f32, y: f32| {
        let facing = vec3(x, y, 1.0).normalize();
        part.stuck_on(facing * radius * 0.985, facing)
    };
    let smile = [[-0.03, 0.008, 0.0, 0.006], [0.0, -0.03, 0.008, 0.011], [0.03, 0.008, 0.0, 0.006]];
    let cheek = detail.ball(0.03).scaled(1.15, 0.8, 0.3).paint(Paint::Trim);
    let eye = eye(detail, 0.055);
    on_head(eye.clone(), -0.42, 0.26)
        + on_head(eye, 0.42, 0.26)
        + on_head(cheek, 0.78, -0.1).mirrored(Vec3::X)
        + on_head(detail.tube(&smile).paint(Paint::Trim), 0.0, 0.0)
}

fn figure(detail: Detail, radius: f32, neck: f32, head: f32) -> Mesh {
    let belly =
        [[radius * 0.66, 0.12, 0.0], [radius * 1.0, 0.1 + neck * 0.36, 1.0], [head * 0.5, neck + 0.02, 0.0]];
    let arm =
        detail.ball(0.052).scaled(1.0, 1.7, 1.0).turned(Vec3::Z, 42.0).at(radius * 0.72, neck - 0.125, 0.03);
    detail.lathe(&belly)
        + arm.mirrored(Vec3::X)
        + detail.ring(head * 0.6, 0.036).raised(neck).paint(Paint::Trim)
        + (detail.ball(head) + face(detail, head)).raised(neck + head * 0.86)
}

/// Tips a hat back about height `y`, so that it does not hide the face from above.
fn tipped(hat: Mesh, y: f32) -> Mesh {
    hat.turned(Vec3::X, -11.0).at(0.0, y, -0.025)
}

fn mitre(detail: Detail) -> Mesh {
    let hat =
        [[0.0, -0.01, 0.0], [0.135, 0.0, 0.01], [0.2, 0.14, 1.0], [0.05, 0.32, 0.06], [0.0, 0.335, 0.0]];
    let trim = detail.ring(0.14, 0.025) + detail.ball(0.048).raised(0.36);
    tipped(detail.lathe(&hat).slit(0.13, 0.045) + trim.paint(Paint::Trim), 0.735)
}

fn tower(detail: Detail) -> Mesh {
    let wall = [
        [0.21, 0.12, 0.0],
        [0.275, 0.3, 1.0],
        [0.19, 0.66, 0.03],
        [0.25, 0.69, 0.04],
        [0.25, 0.8, 0.03],
        [0.15, 0.8, 0.03],
        [0.14, 0.76, 0.02],
        [0.0, 0.76, 0.0],
    ];
    detail.lathe(&wall)
        + detail.battlements(5, [0.145, 0.258], 0.18, 0.032).raised(0.74)
        + detail.ring(0.205, 0.03).raised(0.66).paint(Paint::Trim)
        + face(detail, 0.25).raised(0.37)
}

fn tiara(detail: Detail) -> Mesh {
    let point = detail.tube(&[[0.095, 0.0, 0.0, 0.068], [0.13, 0.11, 0.0, 0.06], [0.215, 0.185, 0.0, 0.016]])
        + detail.ball(0.04).at(0.225, 0.2, 0.0).paint(Paint::Trim);
    let band = detail.ring(0.15, 0.026).paint(Paint::Trim);
    let heart = detail.ball(0.1).scaled(1.0, 1.3, 1.0).raised(0.08)
        + detail.ball(0.044).raised(0.25).paint(Paint::Trim);

    tipped(point.around(Vec3::Y, 6) + band + heart, 0.95)
}

fn skirt(detail: Detail) -> Mesh {
    detail.fluted(&[[0.2, 0.15, 0.0], [0.335, 0.15, 0.03], [0.31, 0.38, 1.0], [0.15, 0.47, 0.0]], 10, 0.11)
        + detail.ring(0.195, 0.026).raised(0.445).paint(Paint::Trim)
}

fn crown(detail: Detail) -> Mesh {
    let cap = [[0.14, 0.0, 0.0], [0.27, 0.13, 1.0], [0.06, 0.18, 0.05], [0.0, 0.17, 0.0]];
    let cross = [
        [0.042, 0.15, 0.03],
        [0.042, 0.245, 0.012],
        [0.15, 0.245, 0.04],
        [0.15, 0.33, 0.04],
        [0.042, 0.33, 0.012],
        [0.042, 0.42, 0.04],
    ];
    let hat = detail.lathe(&cap)
        + detail.even_slab(&cross, 0.08, 0.028).paint(Paint::Trim)
        + detail.ring(0.155, 0.03).paint(Paint::Trim);
    let whisker = [[0.008, 0.8, 0.226, 0.014], [0.06, 0.745, 0.235, 0.045], [0.135, 0.775, 0.195, 0.005]];
    let buttons = detail.ball(0.026).at(0.0, 0.43, 0.212) + detail.ball(0.026).at(0.0, 0.32, 0.262);
    tipped(hat, 0.965)
        + buttons.paint(Paint::Trim)
        + detail.tube(&whisker).mirrored(Vec3::X).paint(Paint::Trim)
}

const NECK: [Bead; 3] = [[-0.035, 0.23, 0.0, 0.215], [-0.13, 0.6, 0.0, 0.13], [0.0, 0.77, 0.0, 0.17]];

fn pony(detail: Detail) -> Mesh {
    let smile = [[0.41, 0.615, 0.0, 0.008], [0.37, 0.59, 0.11, 0.011], [0.25, 0.64, 0.135, 0.008]];
    let clay = Clay::default()
        .press(&NECK, 0.9, 0.01)
        .press(&[[0.03, 0.775, 0.0, 0.18], [0.23, 0.7, 0.0, 0.112]], 0.94, 0.03)
        .press(&[[0.285, 0.675, 0.0, 0.132]], 1.04, 0.03)
        .press(&[[0.09, 0.33, 0.085, 0.075], [0.185, 0.17, 0.1, 0.064]], 1.0, 0.03)
        .scoop(&[[0.385, 0.755, 0.06, 0.022]], 1.0, 0.02)
        .scoop(&smile, 1.0, 0.012)
        .scoop(&[[0.0, -2.88, 0.0, 3.0]], 1.0, 0.01);
    let puff = |_| detail.ball(0.078).scaled(1.0, 1.0, 1.05).raised(0.015);
    let forelock = [[0.0, 0.95, 0.0, 0.05], [0.1, 1.03, 0.0, 0.09], [0.19, 0.905, 0.0, 0.01]];
    let (socket, facing) = clay.surface(vec3(0.05, 0.78, 0.0), vec3(0.55, 0.42, 0.8));

    let hoof = detail.lathe(&[[0.085, 0.1, 0.0], [0.075, 0.185, 0.02], [0.04, 0.19, 0.0]]).at(0.19, 0.0, 0.1);
    detail.cast(&clay)
        + hoof.paint(Paint::Trim).mirrored(Vec3::Z)
        + horse::mane(&NECK, [0.12, 1.06], 7, puff)
        + detail.tube(&forelock).paint(Paint::Trim)
        + horse::ears(detail, [-0.02, 0.88, 0.1], [0.205, 0.062], -4.0)
        + eye(detail, 0.06).stuck_on(socket, facing).mirrored(Vec3::Z)
        + horse::bridle(detail, &clay, vec2(0.22, 0.69), 72.0, vec2(-0.02, 0.76))
}
