//! The courtyard in 3D.

use std::f32::consts::PI;

use chess_core::rogue::{Battle, Kit, Offer, Side};
use chess_core::rules::Role;
use glam::{Mat4, Vec3, Vec3Swizzles, vec3};
use model::profile::Profile;

use super::walk::{BOARD_HALF, YARD_HALF, board_centre};
use crate::scene::{BoardModel, Decal, DecalShape, PieceModel, Prop, PropKind, Rgba, Stage};
use crate::screens::rogue::scenery;
use crate::ui::theme;

/// How far the yard runs behind the boards' near edges.
pub const BACK: f32 = 2.0 * BOARD_HALF + 0.6;
const LAMPLIGHT: Rgba = Rgba::hex(0xFFB95E);

/// From a board's own squares to its place in the yard, turned to face an eye at `yaw`.
pub fn placing(offer: &Offer, side: Side, yaw: f32) -> Mat4 {
    let scale = BOARD_HALF / (scenery::grid(offer.board()).half().x + BoardModel::FRAME);
    Mat4::from_translation(board_centre(side))
        * Mat4::from_rotation_y(yaw)
        * Mat4::from_scale(Vec3::splat(scale))
}

/// Paving, walls and lanterns, with `depth` of open floor.
pub fn add_yard(stage: &mut Stage, depth: f32) {
    let (centre, half) = (Vec3::Z * (depth - BACK) / 2.0, vec3(YARD_HALF, 0.0, (depth + BACK) / 2.0));
    let transform = Mat4::from_translation(centre) * Mat4::from_scale((half * 2.0).with_y(1.0));
    stage.props.push(Prop { kind: PropKind::Paving, transform, accent: theme::QUIET });
    let corners = scenery::corners(half).map(|corner| corner + centre);
    for (index, &corner) in corners.iter().enumerate() {
        let height = if index == 3 { 1.0 } else { 1.7 };
        stage.props.extend(scenery::wall(corner, corners[(index + 1) % 4], |_| height));
    }
    let inset = YARD_HALF - 0.42;
    for (x, z) in [(0.0, 0.35 - BACK), (-inset, depth - 0.45), (inset, depth - 0.45)] {
        let transform = Mat4::from_translation(vec3(x, 0.0, z)) * Mat4::from_scale(Vec3::splat(1.2));
        stage.props.push(Prop { kind: PropKind::Lantern, transform, accent: LAMPLIGHT });
        add_light(stage, vec3(x * 0.88, 0.0, z.clamp(0.9 - BACK, depth - 0.9)), 2.0, LAMPLIGHT.alpha(0.28));
    }
}

pub fn add_light(stage: &mut Stage, at: Vec3, size: f32, color: Rgba) {
    stage.decals.push(Decal { shape: DecalShape::Glow, centre: at.xz(), size, color });
}

/// A board with its foes asleep on it.
pub fn add_board(stage: &mut Stage, profile: &Profile, offer: &Offer, side: Side, yaw: f32) {
    let (placing, grid) = (placing(offer, side, yaw), scenery::grid(offer.board()));
    let (files, ranks, scale) = (grid.files, grid.ranks, placing.y_axis.y);
    stage.boards.push(BoardModel { set: profile.board(), files, ranks, centre: board_centre(side), scale });
    let props = scenery::props(&Battle::new(offer.board().clone(), Kit::default()));
    stage.props.extend(props.into_iter().map(|prop| Prop { transform: placing * prop.transform, ..prop }));
    for foe in offer.board().foes() {
        let turn = Mat4::from_rotation_y(if foe.role == Role::Knight { PI + 0.3 } else { 0.0 });
        let transform = placing * Mat4::from_translation(grid.centre(foe.cell.into())) * turn;
        stage.pieces.push(PieceModel { transform, ..scenery::foe_model(profile, foe) });
    }
}
