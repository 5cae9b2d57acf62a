//! The 3D view.

use std::f32::consts::{FRAC_PI_2, PI};

use chess_core::rules::{Color, Role};
use glam::{Mat4, Quat, Vec3, vec3};

use super::motion::Pose;
use super::{BoardView, Facing};
use crate::scene::{Angle, BoardModel, Lens, PieceModel, Rect, Rgba, Stage};
use crate::ui::Ui;

pub(super) fn draw(ui: &mut Ui, view: &BoardView, (lens, angle): (&Lens, Angle), poses: &[Pose]) {
    let (near, unit) = (lens.project(vec3(0.0, -BoardModel::THICKNESS, 0.0)), lens.scale_at(Vec3::ZERO));
    let half = view.grid.half() * unit;
    let pool = Rect::around(near, half.x * 2.1, half.z * 2.15 * angle.pitch.sin());
    ui.shadow(pool, unit, unit * 1.1, Rgba::BLACK.alpha(0.5));

    let mut stage = Stage::new(ui.window(), lens.camera(ui.window()));
    stage.boards.push(BoardModel {
        set: view.set,
        files: view.grid.files,
        ranks: view.grid.ranks,
        centre: Vec3::ZERO,
        scale: 1.0,
    });
    stage.decals.clone_from(&view.decals);
    stage.props.clone_from(&view.props);
    for pose in poses {
        let model = pose.man.model;
        let turn = Quat::from_rotation_y(heading(ui, view, &model));
        let placed =
            Mat4::from_scale_rotation_translation(Vec3::splat(pose.scale), pose.tilt * turn, pose.at);
        stage.pieces.push(PieceModel { transform: placed * model.transform, ..model });
    }
    ui.stage(stage);
}

fn heading(ui: &mut Ui, view: &BoardView, model: &PieceModel) -> f32 {
    let seat = if view.seat == Color::White { 0.0 } else { PI };
    // A little toward the player, so that a knight in profile still shows its face.
    match (model.role, view.style.knights) {
        (Role::Knight, Facing::Left) => seat + PI + 0.3,
        (Role::Knight, Facing::Right) => seat - 0.3,
        (Role::Knight, Facing::Forward) if model.side == Color::White => FRAC_PI_2 + 0.35,
        (Role::Knight, Facing::Forward) => -FRAC_PI_2 - 0.35,
        (Role::Knight, Facing::Spin) => seat + PI + ui.ambient(),
        _ => seat,
    }
}
