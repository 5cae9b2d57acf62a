//! Knights, bishops, rooks and queens: where they stand and how freely they move.

use super::Tally;
use super::survey::{Survey, fill_forward};
use super::terms::{self, Group};
use crate::rules::{Bitboard, Color, Piece, Position, Role, attacks};

#[inline(always)]
pub fn tally(survey: &mut Survey<'_>, us: Color, tally: &mut impl Tally) {
    tally_role(survey, Piece { color: us, role: Role::Knight }, terms::KNIGHT_MOBILITY, tally);
    tally_role(survey, Piece { color: us, role: Role::Bishop }, terms::BISHOP_MOBILITY, tally);
    tally_role(survey, Piece { color: us, role: Role::Rook }, terms::ROOK_MOBILITY, tally);
    tally_role(survey, Piece { color: us, role: Role::Queen }, terms::QUEEN_MOBILITY, tally);
    tally.add(us, terms::placement(us, Role::King, survey.position.king(us)), 1);
    tally_minor_posts(survey, us, tally);
    tally_rook_files(survey.position, us, tally);
}

#[inline(always)]
fn tally_role(survey: &mut Survey<'_>, piece: Piece, mobility: Group, tally: &mut impl Tally) {
    let (position, Piece { color: us, role }) = (survey.position, piece);
    let stuck_pawns = position.by_piece(us, Role::Pawn) & position.occupied().advanced(!us);
    let roomy = !(survey.reach(!us).of(Role::Pawn) | stuck_pawns | position.king(us));
    let king_zone = survey.reach(!us).of(Role::King);
    // A slider supports its like from behind, so it sees through them.
    let transparent = match role {
        Role::Bishop => position.diagonal_sliders(),
        Role::Rook => position.straight_sliders(),
        _ => Bitboard::EMPTY,
    };
    let blockers = position.occupied() - (transparent & position.by_color(us));
    let officer = role.index() - 1;
    for square in position.by_piece(us, role) {
        let attacked = attacks::of(piece, square, blockers);
        survey.phase += [1, 1, 2, 4][officer];
        let reach = &mut survey.reach[us.index()];
        reach.include(role, attacked);
        reach.king_attackers += usize::from((attacked & king_zone).any());
        tally.add(us, terms::MATERIAL.at(role.index()), 1);
        tally.add(us, terms::placement(us, role, square), 1);
        tally.add(us, mobility.at((attacked & roomy).len()), 1);
        tally.add_rare(us, terms::KING_ZONE_ATTACK.at(officer), attacked & king_zone);
        tally.add(
            us,
            terms::OWN_KING_DISTANCE.at(officer),
            i32::from(square.distance(position.king(us))) - 3,
        );
        tally.add(
            us,
            terms::ENEMY_KING_DISTANCE.at(officer),
            i32::from(square.distance(position.king(!us))) - 5,
        );
        if role == Role::Bishop {
            let shade = if Bitboard::DARK.contains(square) { Bitboard::DARK } else { !Bitboard::DARK };
            tally.add_each(
                us,
                terms::PAWNS_ON_BISHOP_SHADE.only(),
                position.by_piece(us, Role::Pawn) & shade,
            );
        }
    }
}

#[inline(always)]
fn tally_minor_posts(survey: &Survey<'_>, us: Color, tally: &mut impl Tally) {
    let position = survey.position;
    let (knights, bishops) = (position.by_piece(us, Role::Knight), position.by_piece(us, Role::Bishop));
    let forward = Bitboard::rank_of(us, 3) | Bitboard::rank_of(us, 4) | Bitboard::rank_of(us, 5);
    let outposts =
        (forward & survey.reach(us).of(Role::Pawn)) - fill_forward(survey.reach(!us).of(Role::Pawn), !us);
    tally.add_rare(us, terms::OUTPOST.at(0_u8), knights & outposts);
    tally.add_rare(us, terms::OUTPOST.at(1_u8), bishops & outposts);
    tally.add_rare(
        us,
        terms::MINOR_BEHIND_PAWN.only(),
        (knights | bishops) & position.by_role(Role::Pawn).advanced(!us),
    );
}

#[inline(always)]
fn tally_rook_files(position: &Position, us: Color, tally: &mut impl Tally) {
    for rook in position.by_piece(us, Role::Rook) {
        let pawns = Bitboard::file(rook.file()) & position.by_role(Role::Pawn);
        tally.add(us, terms::ROOK_FILE.at(pawns.any()), (pawns & position.by_color(us)).is_empty().into());
    }
}
