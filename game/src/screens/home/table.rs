//! The scene at home: the player's set, facing the next opponent's.

use std::f32::consts::PI;

use assets::sets;
use chess_core::rules::{Color, Position, Role};
use glam::{Mat4, Vec3, vec3};
use model::profile::Profile;

use crate::board::Grid;
use crate::parts::Wardrobe;
use crate::scene::{Angle, BoardModel, Lens, PieceModel, Rect, Rgba, Stage};
use crate::ui::Ui;

pub fn show(ui: &mut Ui, profile: &Profile, rect: Rect) {
    let corners = [
        vec3(-4.4, -0.3, -4.4),
        vec3(4.4, -0.3, -4.4),
        vec3(-4.4, -0.3, 4.4),
        vec3(4.4, -0.3, 4.4),
        vec3(-3.5, 1.2, -3.5),
    ];
    let lens = Lens::fit(rect, Angle { yaw: 0.42, pitch: 0.56 }, &corners);
    ui.glow(rect.centre(), rect.w * 0.6, Rgba::hex(profile.worn(Role::Knight).set.accent).alpha(0.16));

    let mut stage = Stage::new(ui.window(), lens.camera(ui.window()));
    stage.boards.push(BoardModel {
        set: profile.board(),
        files: 8,
        ranks: 8,
        centre: Vec3::ZERO,
        scale: 1.0,
    });
    let rival = Some((Color::Black, sets::named(profile.next_opponent().set)));
    for (square, piece) in Position::default().pieces() {
        let turn = if piece.role == Role::Knight { PI + 0.6 } else { 0.4 };
        let transform =
            Mat4::from_translation(Grid::CHESS.centre(square.into())) * Mat4::from_rotation_y(turn);
        stage.pieces.push(PieceModel { transform, ..Wardrobe { profile, rival }.model(piece) });
    }
    ui.stage(stage);
}
