//! The extra sculpture of the rarest sets. None of it may hide what kind a piece is.

use std::f32::consts::TAU;

use crate::sets::Ornament;
use chess_core::rules::Role;
use glam::{Vec2, Vec3};

use super::families::footprint;
use super::mesh::{Mesh, Paint};
use super::tools::{Knot, crystal};
use super::{Detail, height};

pub fn ornament(ornament: Ornament, role: Role, detail: Detail) -> Mesh {
    match ornament {
        Ornament::Horns => horns(role, detail) + crags(role),
        Ornament::Orbits => orbits(role, detail),
        Ornament::Halo => halo(role, detail),
        Ornament::Cogs => cogs(role, detail),
        Ornament::Waves => waves(role, detail),
        Ornament::Wreath => wreath(role, detail),
    }
}

fn waves(role: Role, detail: Detail) -> Mesh {
    let radius = footprint(role) * 0.9;
    let curl = [
        [radius, 0.08, -0.1, 0.04],
        [radius + 0.04, 0.3, -0.04, 0.04],
        [radius, 0.24, 0.12, 0.02],
        [radius, 0.17, 0.04, 0.004],
    ];
    (detail.tube(&curl).paint(Paint::Trim) + detail.ball(0.028).at(radius, 0.15, 0.12).paint(Paint::Gem))
        .around(Vec3::Y, 5)
        .spinning(0.5)
}

fn wreath(role: Role, detail: Detail) -> Mesh {
    let radius = footprint(role) * 0.88;
    let leaf = |lift: f32| {
        detail.tube(&[
            [radius, 0.13, -0.06, 0.006],
            [radius, 0.13 + lift, 0.0, 0.055],
            [radius - 0.03, 0.13 + 2.0 * lift, 0.09, 0.003],
        ])
    };
    leaf(0.04).around(Vec3::Y, 10).paint(Paint::Gold)
}

/// A plain spike along +Y, for the many that would cost too much with bevels.
fn spike(radius: f32, length: f32) -> Mesh {
    Detail::Board.tube(&[[0.0, 0.0, 0.0, radius], [0.0, length, 0.0, 0.002]])
}

fn crags(role: Role) -> Mesh {
    let radius = footprint(role);
    let rock = |length: f32| crystal(3, &[[0.055, 0.0, 0.0], [0.0, length, 0.0]]).turned(Vec3::Z, -20.0);
    let pair = rock(radius * 0.75).at(radius * 0.62, 0.09, 0.0)
        + rock(radius * 0.5).at(radius * 0.68, 0.09, 0.0).turned(Vec3::Y, 52.0);
    pair.around(Vec3::Y, 3).turned(Vec3::Y, 20.0)
}

fn horns(role: Role, detail: Detail) -> Mesh {
    let horn = |size: f32| {
        let curve = [
            [0.0, 0.0, 0.0, 0.04],
            [0.15, -0.02, 0.0, 0.04],
            [0.19, 0.1, 0.0, 0.022],
            [0.13, 0.21, 0.0, 0.002],
        ];
        detail.tube(&curve.map(|bead| bead.map(|part| part * size))).paint(Paint::Trim)
    };
    let pair = |size, x, y| horn(size).at(x, y, 0.0).mirrored(Vec3::X);
    match role {
        Role::Pawn => pair(0.42, 0.09, 0.71),
        Role::Knight => {
            let blade = [[0.13, 0.92, 0.0, 0.032], [0.25, 0.98, 0.0, 0.022], [0.29, 1.13, 0.0, 0.002]];
            detail.tube(&blade).paint(Paint::Trim)
        }
        Role::Bishop => pair(0.85, 0.07, 0.66),
        Role::Rook => {
            detail.ball(0.14).scaled(1.0, 0.45, 1.0).raised(0.75).paint(Paint::Gem) + pair(0.8, 0.13, 0.6)
        }
        Role::Queen => pair(1.1, 0.07, 0.76),
        Role::King => pair(1.15, 0.11, 0.97),
    }
}

fn orbits(role: Role, detail: Detail) -> Mesh {
    let orbit = |radius: f32, tilt: f32, y: f32, spin: f32| {
        let ring = detail.ring(radius, 0.017).scaled(1.0, 0.4, 1.0).paint(Paint::Gold);
        let moon =
            detail.ball(0.022 + radius * 0.06).at(0.0, 0.0, radius).turned(Vec3::Y, 50.0).paint(Paint::Gem);
        (ring + moon).turned(Vec3::Z, tilt).raised(y).spinning(spin)
    };
    match role {
        Role::Pawn => orbit(0.215, 12.0, 0.28, 0.9),
        Role::Knight => orbit(0.36, 9.0, 0.21, 0.6),
        Role::Bishop => orbit(0.26, 16.0, 0.33, 0.7),
        Role::Rook => orbit(0.31, 12.0, 0.3, -0.6),
        Role::Queen | Role::King => {
            let waist = height(role) * 0.3;
            orbit(0.33, 14.0, waist, 0.5) + orbit(0.235, -18.0, waist + 0.06, -0.8)
        }
    }
}

/// A ring of long and short rays in X and Y, over `degrees` of arc centred on the top.
fn sunburst(detail: Detail, radius: f32, rays: usize, degrees: f32) -> Mesh {
    let angle = |step: usize, steps: usize| degrees * (step as f32 / steps as f32 - 0.5);
    let ray = |index: usize| {
        let length = radius * if index.is_multiple_of(2) { 0.46 } else { 0.27 };
        spike(radius * degrees.to_radians() / rays as f32 * 0.42, length)
            .scaled(1.0, 1.0, 0.3)
            .raised(radius)
            .turned(Vec3::Z, angle(index, rays - 1))
    };
    let steps = detail.steps(radius, degrees.to_radians());
    let on_hoop = |step| {
        (Vec2::from_angle((90.0 + 1.08 * angle(step, steps)).to_radians()) * radius).extend(0.0).extend(0.013)
    };
    ((0..rays).map(ray).sum::<Mesh>() + detail.sweep(&(0..=steps).map(on_hoop).collect::<Vec<_>>()))
        .paint(Paint::Gold)
}

fn halo(role: Role, detail: Detail) -> Mesh {
    let level = |radius: f32, y: f32| sunburst(detail, radius, 14, 334.3).turned(Vec3::X, -90.0).raised(y);
    let behind = |radius: f32, rays, y: f32| {
        sunburst(detail, radius, rays, 280.0).turned(Vec3::X, -10.0).at(0.0, y, -0.1)
    };
    let ruby = |size: f32| {
        crystal(6, &[[size, 0.0, 0.0], [size * 0.55, size * 0.55, 0.0]])
            .scaled(1.0, 1.0, 1.25)
            .paint(Paint::Gem)
    };
    let bezel = detail.ring(0.044, 0.011).scaled(1.0, 1.0, 1.25).raised(0.004).paint(Paint::Gold);
    let brooch = |y: f32, z: f32| (ruby(0.044) + bezel.clone()).turned(Vec3::X, 85.0).at(0.0, y, z);
    match role {
        Role::Pawn => level(0.16, 0.487),
        Role::Knight => {
            let rays = sunburst(detail, 0.31, 11, 150.0).turned(Vec3::Z, 62.0).at(-0.02, 0.72, 0.0);
            rays + brooch(0.4, 0.228).turned(Vec3::Y, 90.0)
        }
        Role::Bishop => behind(0.225, 13, 0.87) + brooch(0.45, 0.078),
        Role::Rook => level(0.235, 0.69) + ruby(0.11).raised(0.77) + brooch(0.5, 0.152),
        Role::Queen => behind(0.27, 17, 1.04) + brooch(0.63, 0.078),
        Role::King => behind(0.275, 21, 1.15) + brooch(0.93, 0.138),
    }
}

/// A toothed wheel in X and Y.
fn cog(detail: Detail, radius: f32, teeth: usize, depth: f32) -> Mesh {
    let tooth = [(-0.3, radius - 0.036), (-0.17, radius), (0.17, radius), (0.3, radius - 0.036)];
    let corner = |index: usize| -> Knot {
        let (offset, reach) = tooth[index % 4];
        let at = Vec2::from_angle(TAU * ((index / 4) as f32 + offset) / teeth as f32) * reach;
        [at.x, at.y, 0.005]
    };
    let outline: Vec<Knot> = (0..teeth * 4).map(corner).collect();
    let wheel = Detail::Board.slab(&outline, depth, 0.004).paint(Paint::Trim);
    wheel + detail.drum(0.03, -depth * 0.62, depth * 0.62).turned(Vec3::X, 90.0)
}

fn cogs(role: Role, detail: Detail) -> Mesh {
    let level = |radius, teeth, y| cog(detail, radius, teeth, 0.04).turned(Vec3::X, -90.0).raised(y);
    let key = |y: f32| {
        let bow = detail.ring(0.045, 0.015).turned(Vec3::X, 90.0).at(0.28, 0.052, 0.0).mirrored(Vec3::Y);
        (detail.tube(&[[0.0, 0.0, 0.0, 0.018], [0.29, 0.0, 0.0, 0.018]]) + bow).raised(y).paint(Paint::Trim)
    };
    match role {
        Role::Pawn => level(0.175, 9, 0.475),
        Role::Knight => {
            cog(detail, 0.135, 9, 0.27).at(-0.03, 0.36, 0.0)
                + cog(detail, 0.088, 6, 0.23).at(-0.11, 0.545, 0.0)
        }
        Role::Bishop => level(0.19, 10, 0.595) + key(0.42),
        Role::Rook => cog(detail, 0.1, 8, 0.37).raised(0.5) + level(0.11, 7, 0.8),
        Role::Queen => level(0.2, 10, 0.755) + key(0.53),
        Role::King => level(0.24, 12, 0.795) + key(0.56),
    }
}
