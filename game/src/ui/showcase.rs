//! One piece in 3D, as a portrait, a tile or the prize on a pedestal.

use assets::sets::Ornament;
use chess_core::rules::{Color, Role};
use glam::{Mat4, Vec3, vec3};

use super::Ui;
use crate::scene::{Angle, Lens, PieceModel, Prop, PropKind, Rect, Rgba, Stage};
use assets::sculpt;

/// Radians above the table that a piece on show is seen from.
const PITCH: f32 = 0.26;

/// The pedestal is shrunk, to leave the frame to the piece.
const PEDESTAL: Vec3 = vec3(0.74, 0.55, 0.74);

#[derive(Clone, Copy)]
pub struct Showcase {
    pub piece: PieceModel,
    /// Radians from the piece's best side.
    pub turn: f32,
    /// Stretches the piece about its base, for an entrance.
    pub scale: f32,
    /// The colour of the pedestal's rim, if it stands on one.
    pub pedestal: Option<Rgba>,
    /// 0 frames every piece alike, so that a row keeps its proportions; 1 lets even a pawn fill the frame.
    pub closeness: f32,
}

impl Showcase {
    pub fn new(piece: PieceModel) -> Showcase {
        Showcase { piece, turn: 0.0, scale: 1.0, pedestal: None, closeness: 1.0 }
    }
}

impl Ui {
    pub fn showcase(&mut self, rect: Rect, show: Showcase) {
        if !self.shows(rect) {
            return;
        }
        let (own, tallest) = (sculpt::height(show.piece.role), sculpt::height(Role::King));
        let top = tallest + (own - tallest) * show.closeness + headroom(&[show.piece]);
        let (radius, bottom) =
            if show.pedestal.is_some() { (0.76 * PEDESTAL.x, -0.35 * PEDESTAL.y) } else { (0.42, 0.0) };
        let subject = [
            vec3(-radius, 0.0, 0.0),
            vec3(radius, 0.0, 0.0),
            vec3(0.0, bottom, radius),
            vec3(0.0, 0.0, -radius),
            Vec3::Y * top,
        ];
        let lens = Lens::fit(rect, Angle { yaw: 0.0, pitch: PITCH }, &subject);

        let transform = Mat4::from_rotation_y(best_side(show.piece.role) + show.turn)
            * Mat4::from_scale(Vec3::splat(show.scale));
        let mut stage = Stage::new(rect.inset(-rect.h * 0.25), lens.camera(self.window()));
        stage.pieces.push(PieceModel { transform, grounded: show.pedestal.is_some(), ..show.piece });
        stage.props.extend(show.pedestal.map(|accent| Prop {
            kind: PropKind::Pedestal,
            transform: Mat4::from_scale(PEDESTAL),
            accent,
        }));
        self.stage(stage);
    }

    /// A piece on a disc of its set's light, as a bot's or the player's face.
    pub fn portrait(&mut self, rect: Rect, piece: PieceModel) {
        let light = if piece.silhouette { super::theme::HAIRLINE } else { Rgba::hex(piece.set.accent) };
        // A dark piece needs a pale ground.
        let base = if piece.side == Color::Black { super::theme::TEXT } else { super::theme::RAISED };
        self.gradient(rect, rect.h * 0.28, base.mix(light, 0.5), base.mix(light, 0.16));
        self.outline(rect, rect.h * 0.28, 1.0, light.alpha(0.6));
        self.showcase(rect.inset(rect.h * 0.09), Showcase::new(piece));
    }

    /// Pieces in a row, one in each of `rect`'s equal columns, drawn as one stage.
    pub fn lineup(&mut self, rect: Rect, pieces: &[PieceModel]) {
        if !self.shows(rect) {
            return;
        }
        let (top, count) = (sculpt::height(Role::King) + headroom(pieces), pieces.len() as f32);
        let step = (rect.w / count / rect.h * (top + 0.12)).max(0.84);
        let half = step * count / 2.0;
        let lens = Lens::fit(
            rect,
            Angle { yaw: 0.0, pitch: PITCH },
            &[Vec3::X * -half, Vec3::X * half, Vec3::Z * 0.42, Vec3::Y * top],
        );
        let mut stage = Stage::new(rect.inset(-rect.h * 0.25), lens.camera(self.window()));
        for (index, piece) in pieces.iter().enumerate() {
            let place = Mat4::from_translation(Vec3::X * (step * (index as f32 + 0.5) - half));
            let transform = place * Mat4::from_rotation_y(best_side(piece.role)) * piece.transform;
            stage.pieces.push(PieceModel { transform, grounded: false, ..*piece });
        }
        self.stage(stage);
    }
}

/// Room above the pieces, more of it for ornaments that stand over their heads.
fn headroom(pieces: &[PieceModel]) -> f32 {
    if pieces.iter().any(|piece| piece.set.ornament == Some(Ornament::Halo)) { 0.14 } else { 0.06 }
}

/// A knight looks best in three-quarter profile, and the others nearly face on.
fn best_side(role: Role) -> f32 {
    if role == Role::Knight { -2.7 } else { -0.2 }
}
