//! Pawn structure and passed pawns.

use super::survey::{Survey, fill_forward};
use super::{Tally, terms};
use crate::rules::{Bitboard, Color, Role, Square};

#[inline(always)]
pub fn tally(survey: &Survey<'_>, us: Color, tally: &mut impl Tally) {
    let (ours, theirs) =
        (survey.position.by_piece(us, Role::Pawn), survey.position.by_piece(!us, Role::Pawn));
    let (supported, abreast) = (survey.reach(us).of(Role::Pawn), ours.east() | ours.west());
    let behind_own = fill_forward(ours.advanced(!us), !us);
    let files = behind_own | fill_forward(ours, us);
    let isolated = ours - files.east() - files.west();
    let opposed = fill_forward(theirs.advanced(!us), !us);
    let unopposed_weak = ours - opposed - supported - abreast;
    for pawn in ours {
        let rank = pawn.relative_to(us).rank() - 1;
        tally.add(us, terms::MATERIAL.at(Role::Pawn.index()), 1);
        tally.add(us, terms::placement(us, Role::Pawn, pawn), 1);
        tally.add(us, terms::PAWN_PHALANX.at(rank), abreast.contains(pawn).into());
        tally.add(us, terms::SUPPORTED_PAWN.at(rank), supported.contains(pawn).into());
    }
    tally.add_rare(us, terms::ISOLATED_PAWN.only(), isolated);
    tally.add_rare(us, terms::DOUBLED_PAWN.only(), ours & behind_own);
    tally.add_rare(us, terms::UNOPPOSED_WEAK_PAWN.only(), unopposed_weak);
    for passer in ours - behind_own - opposed - opposed.east() - opposed.west() {
        tally_passer(survey, us, passer, tally);
    }
}

#[inline(always)]
fn tally_passer(survey: &Survey<'_>, us: Color, pawn: Square, tally: &mut impl Tally) {
    let position = survey.position;
    let (rank, stop) = (pawn.relative_to(us).rank() - 1, pawn.shifted(us.forward()));
    tally.add(us, terms::PASSER.at(rank), 1);
    if position.occupied().contains(stop) {
        tally.add(us, terms::PASSER_BLOCKED.at(rank), 1);
    } else if !survey.reach(!us).all.contains(stop) {
        tally.add(us, terms::PASSER_FREE_TO_STEP.at(rank), 1);
    }
    tally.add(us, terms::PASSER_OWN_KING_DISTANCE.at(rank), i32::from(position.king(us).distance(stop)) - 3);
    tally.add(
        us,
        terms::PASSER_ENEMY_KING_DISTANCE.at(rank),
        i32::from(position.king(!us).distance(stop)) - 3,
    );

    let has_only_king_to_stop_it = !(position.by_color(!us) - position.by_role(Role::Pawn)).several();
    if has_only_king_to_stop_it
        && let Some(goal) = (Bitboard::file(pawn.file()) & Bitboard::rank_of(us, 7)).first()
    {
        let pawn_moves = pawn.distance(goal).min(5) + u8::from(position.turn() != us);
        tally.add(
            us,
            terms::PASSER_OUTRUNS_KING.only(),
            (pawn_moves < position.king(!us).distance(goal)).into(),
        );
    }
}
