//! Dresses boards and pieces in what the player wears.

use chess_core::rules::{Color, Role};
use model::profile::{KnightFacing, Look, Profile};

use crate::board::{BoardView, Facing, Style};
use crate::scene::{PieceModel, Rect};

/// The player's board, empty, in the view that they chose.
pub fn board_view(profile: &Profile, rect: Rect) -> BoardView {
    let knights = match profile.settings.knight_facing {
        KnightFacing::Left => Facing::Left,
        KnightFacing::Right => Facing::Right,
        KnightFacing::Forward => Facing::Forward,
        KnightFacing::Spin => Facing::Spin,
    };
    BoardView::new(rect, profile.board(), Style { flat: profile.settings.flat_view, knights })
}

/// A piece in the skin that the player wears on it.
pub fn worn(profile: &Profile, role: Role, side: Color) -> PieceModel {
    dressed(profile.worn(role), role, side)
}

pub fn dressed(look: Look, role: Role, side: Color) -> PieceModel {
    PieceModel { finish: look.finish as u8, ..PieceModel::new(look.set, role, side) }
}
