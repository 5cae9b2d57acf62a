//! A board's furniture and foes, which the courtyard shows small and the field shows whole.

use std::f32::consts::FRAC_PI_2;

use chess_core::rogue::{self, Battle, Foe};
use chess_core::rules::Color;
use glam::{Mat4, Quat, Vec3, vec3};
use model::profile::Profile;

use crate::board::{Cell, Grid};
use crate::parts::outfit;
use crate::scene::{PieceModel, Prop, PropKind, Rgba};
use crate::ui::theme;

pub const ELITE: Rgba = Rgba::hex(0xB44CFF);

impl From<rogue::Cell> for Cell {
    fn from(cell: rogue::Cell) -> Cell {
        Cell { file: cell.file(), rank: cell.rank() }
    }
}

pub fn grid(board: &rogue::Board) -> Grid {
    Grid { files: board.files(), ranks: board.ranks() }
}

pub fn foe_model(profile: &Profile, foe: Foe) -> PieceModel {
    let glow = if foe.elite { ELITE.alpha(0.35) } else { Rgba::CLEAR };
    PieceModel { glow, ..outfit::worn(profile, foe.role, Color::Black) }
}

/// The obstacles, the gate, and the key while it lies there.
pub fn props(battle: &Battle) -> Vec<Prop> {
    let (board, grid) = (battle.board(), grid(battle.board()));
    let at = |kind, cell: rogue::Cell, accent| Prop {
        kind,
        transform: Mat4::from_translation(grid.centre(cell.into())),
        accent,
    };
    let heap = |(turns, cell)| {
        let prop = at(PropKind::Obstacle, cell, theme::QUIET);
        Prop { transform: prop.transform * Mat4::from_rotation_y(FRAC_PI_2 * f32::from(turns)), ..prop }
    };
    let mut props: Vec<Prop> = (0..4_u8).cycle().zip(board.obstacles()).map(heap).collect();
    if battle.has_key() {
        props.push(at(PropKind::GateOpen, board.gate(), theme::GOOD));
    } else {
        let mut key = at(PropKind::Key, board.key(), theme::GOLD);
        if battle.foes().any(|foe| foe.cell == board.key()) {
            key.transform *= Mat4::from_translation(Vec3::Y * 1.05);
        }
        key.transform *= Mat4::from_scale(Vec3::splat(1.15));
        props.extend([key, at(PropKind::GateClosed, board.gate(), theme::GOLD)]);
    }
    props
}

/// A wall in a straight line, in lengths of about one square. `rise` says how much of each stands, by its middle.
pub fn wall(from: Vec3, to: Vec3, rise: impl Fn(Vec3) -> f32) -> impl Iterator<Item = Prop> {
    let count = from.distance(to).round().max(1.0);
    let turn = Quat::from_rotation_y(if from.z == to.z { 0.0 } else { FRAC_PI_2 });
    (0..count as u32).filter_map(move |index| {
        let middle = from.lerp(to, (index as f32 + 0.5) / count);
        let scale = vec3(from.distance(to) / count, rise(middle), 1.0);
        let transform = Mat4::from_scale_rotation_translation(scale, turn, middle);
        (scale.y > 0.01).then_some(Prop { kind: PropKind::Wall, transform, accent: theme::QUIET })
    })
}

/// The corners of a rectangle about the origin, from the near left and round by the far side.
pub fn corners(half: Vec3) -> [Vec3; 4] {
    [(-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0), (1.0, 1.0)].map(|(x, z)| half * vec3(x, 0.0, z))
}
