//! Endgame knowledge that a sum of features cannot hold.

use crate::rules::{Bitboard, Color, Position, Role, Square};

pub const FULLY_WINNABLE: i32 = 16;

/// How much of the leader's advantage counts, out of [`FULLY_WINNABLE`].
#[inline]
pub fn winnability(position: &Position, leader: Color) -> i32 {
    let pawns = position.by_piece(leader, Role::Pawn);
    let officers = position.occupied() - position.by_role(Role::Pawn) - position.by_role(Role::King);
    if pawns.is_empty() {
        return winnability_without_pawns(position, leader, officers);
    }
    let (own_bishops, bishops) = (position.by_piece(leader, Role::Bishop), position.by_role(Role::Bishop));
    let are_opposite =
        |shade: Bitboard| own_bishops.any() && own_bishops == bishops & shade && (bishops - shade).any();
    if officers == bishops
        && (are_opposite(Bitboard::DARK) || are_opposite(!Bitboard::DARK))
        && bishops.len() == 2
    {
        return 8;
    }
    if !pawns.several() && (officers - position.by_color(leader)).any() { 13 } else { FULLY_WINNABLE }
}

/// With no pawn to promote, it takes more than a minor piece's lead to win.
fn winnability_without_pawns(position: &Position, leader: Color, officers: Bitboard) -> i32 {
    let force = |side| position.points(side) - position.by_piece(side, Role::Pawn).len() as i32;
    let has_only_knights = (officers & position.by_color(leader)) == position.by_piece(leader, Role::Knight);
    match force(leader) {
        0..=3 => 0,
        6 if has_only_knights => 1,
        own if own - force(!leader) <= 3 => 3,
        _ => FULLY_WINNABLE,
    }
}

/// For White: a reward for herding a bare king to where it can be mated, and for walking up to it.
#[inline]
pub fn mating_drive(position: &Position) -> i32 {
    let is_bare = |side| !position.by_color(side).several();
    match (is_bare(Color::White), is_bare(Color::Black)) {
        (false, true) => drive(position, Color::White),
        (true, false) => -drive(position, Color::Black),
        _ => 0,
    }
}

fn drive(position: &Position, hunter: Color) -> i32 {
    let (king, prey) = (position.king(hunter), position.king(!hunter));
    let steps = |a: Square, b: Square| i32::from(a.file().abs_diff(b.file()) + a.rank().abs_diff(b.rank()));
    let steps_to_nearest =
        |corners: &[Square]| corners.iter().map(|&corner| steps(prey, corner)).min().unwrap_or(0);
    let bishops = position.by_role(Role::Bishop);
    let minors = bishops | position.by_role(Role::Knight);
    let cornered =
        if position.straight_sliders().any() || bishops.several() && position.has_mating_material(hunter) {
            30 * (7 - steps_to_nearest(&[Square::A1, Square::H1, Square::A8, Square::H8]))
        } else if bishops.any() && minors.several() {
            // Bishop and knight mate only in a corner of the bishop's shade.
            let corners = if (bishops & Bitboard::DARK).any() {
                [Square::A1, Square::H8]
            } else {
                [Square::H1, Square::A8]
            };
            60 * (7 - steps_to_nearest(&corners))
        } else {
            return 0;
        };
    200 + cornered + 20 * (14 - steps(king, prey))
}
