//! The scene at home: the player's set, and the next opponent waiting behind theirs.

use std::f32::consts::PI;

use assets::places::Place;
use assets::{cast, sets};
use chess_core::bot::Bot;
use chess_core::rules::{Color, Position, Role};
use glam::{Mat4, Vec3, vec2, vec3};
use model::profile::Profile;

use crate::board::Grid;
use crate::parts::{Wardrobe, scenery};
use crate::scene::{Angle, BoardModel, Lens, PieceModel, Puppet, Rect, Stage};
use crate::ui::{Act, Ui};

const SEAT: Vec3 = vec3(0.0, -0.5, -5.9);
const STATURE: f32 = 3.7;

/// Paints the whole window, so it comes before all else.
pub fn show(ui: &mut Ui, profile: &Profile, (place, bot): (&Place, Bot), rect: Rect) {
    let corners = [
        vec3(-4.4, -0.3, -4.4),
        vec3(4.4, -0.3, -4.4),
        vec3(-4.4, -0.3, 4.4),
        vec3(4.4, -0.3, 4.4),
        SEAT + Vec3::Y * 1.25 * STATURE,
    ];
    let lens = Lens::fit(rect, Angle { yaw: 0.2, pitch: 0.42 }, &corners);
    scenery::room(ui, place, vec2(rect.centre().x, lens.project(SEAT + Vec3::Y * 0.9).y));

    let mut stage = Stage::new(ui.window(), lens.camera(ui.window()));
    stage.boards.push(BoardModel {
        set: profile.board(),
        files: 8,
        ranks: 8,
        centre: Vec3::ZERO,
        scale: 1.0,
    });
    let rival = Some((Color::Black, sets::named(bot.set)));
    for (square, piece) in Position::default().pieces() {
        let turn = if piece.role == Role::Knight { PI + 0.6 } else { 0.4 };
        let transform =
            Mat4::from_translation(Grid::CHESS.centre(square.into())) * Mat4::from_rotation_y(turn);
        stage.pieces.push(PieceModel { transform, ..Wardrobe { profile, rival }.model(piece) });
    }
    let puppet = ui.puppet(cast::look(bot), Act::Waits, 0);
    let seated =
        Mat4::from_translation(SEAT) * Mat4::from_scale(Vec3::splat(STATURE)) * Mat4::from_rotation_x(-0.2);
    stage.puppets.push(Puppet { transform: seated * puppet.transform, ..puppet });
    ui.stage(stage);
}
