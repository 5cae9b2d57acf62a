//! Sprites, built of cubes.

use chess_core::rules::Role;
use glam::vec3;

use super::footprint;
use crate::sculpt::height;
use crate::sculpt::mesh::{Mesh, Paint};
use crate::sculpt::tools::{crystal, loft};

const FOOT: f32 = 0.12;
const CELL: f32 = 0.091;

/// Rows from the top: `#` is body, `=` trim and `o` a gem.
fn sprite(role: Role) -> &'static str {
    match role {
        Role::Pawn => ".###. ##### ##### .###. ..#.. .===. .###. #####",
        Role::Knight => {
            "...#..... ..=###... .=##o##.. .=######. =####.### =####.... =#####... .=#####.. .######.. .#######."
        }
        Role::Bishop => {
            "...=... ...#... ..##... .###.#. .##.##. .#####. ..###.. .=====. ...#... ..###.. .#####."
        }
        Role::Rook => "##.#.## ##.#.## ####### .=====. .#####. .##o##. .#####. .#####. #######",
        Role::Queen => {
            "o...o...o #...#...# .#.###.#. .#######. ..##o##.. ...###... ..=====.. ...###... ...###... ...###... ..#####.. .#######."
        }
        Role::King => {
            "...#... .#####. ...#... ...=... .#####. ####### ###o### .#####. ..===.. ..###.. ..###.. ..###.. .#####. #######"
        }
    }
}

pub fn piece(role: Role) -> Mesh {
    let rows: Vec<&[u8]> = sprite(role).split(' ').rev().map(str::as_bytes).collect();
    let (step, radius) = ((height(role) - FOOT) / rows.len() as f32, footprint(role) * 1.04);
    let mut mesh = crystal(8, &[[radius, 0.0, 0.0], [radius, FOOT, 0.0]]);
    for (level, row) in rows.iter().enumerate() {
        let (mut left, bottom) = (-CELL * row.len() as f32 / 2.0, FOOT + step * level as f32);
        for run in row.chunk_by(u8::eq) {
            let right = left + CELL * run.len() as f32;
            let ring = |y: f32| {
                [(left, 0.11), (right, 0.11), (right, -0.11), (left, -0.11)]
                    .map(|(x, z)| vec3(x, y, z))
                    .to_vec()
            };
            let cubes = || loft(&[ring(bottom), ring(bottom + step)]);
            mesh = match run[0] {
                b'#' => mesh + cubes(),
                b'=' => mesh + cubes().paint(Paint::Trim),
                b'o' => mesh + cubes().paint(Paint::Gem),
                _ => mesh,
            };
            left = right;
        }
    }
    mesh
}
