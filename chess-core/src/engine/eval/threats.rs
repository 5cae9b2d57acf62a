//! Enemy pieces under attack.

use super::Tally;
use super::survey::Survey;
use super::terms::{self, Group};
use crate::rules::{Bitboard, Color, Position, Role, attacks};

#[inline(always)]
pub fn tally(survey: &Survey<'_>, us: Color, tally: &mut impl Tally) {
    let (position, ours, theirs) = (survey.position, survey.reach(us), survey.reach(!us));
    let targets = position.by_color(!us) - position.by_role(Role::King);
    let officers = targets - position.by_role(Role::Pawn);
    let loose = targets - theirs.of(Role::Pawn);
    let by_minor = (ours.of(Role::Knight) | ours.of(Role::Bishop)) & (loose | officers);
    let by_rook = ours.of(Role::Rook) & (loose | targets & position.by_role(Role::Queen));
    tally_victims(position, us, terms::THREAT_BY_PAWN, ours.of(Role::Pawn) & officers, tally);
    tally_victims(position, us, terms::THREAT_BY_MINOR, by_minor, tally);
    tally_victims(position, us, terms::THREAT_BY_ROOK, by_rook, tally);
    tally.add_rare(us, terms::THREAT_BY_KING.only(), ours.of(Role::King) & (targets - theirs.all));
    tally.add_rare(us, terms::UNDEFENDED_TARGET.only(), ours.all & (targets - theirs.all));

    let pushed = position.by_piece(us, Role::Pawn).advanced(us) - position.occupied();
    let leapt = (pushed & Bitboard::rank_of(us, 2)).advanced(us) - position.occupied();
    let safe = ((pushed | leapt) - theirs.of(Role::Pawn)) & (ours.all | !theirs.all);
    tally.add_rare(us, terms::THREAT_BY_PAWN_PUSH.only(), attacks::pawns(us, safe) & officers);
}

#[inline(always)]
fn tally_victims(position: &Position, us: Color, group: Group, victims: Bitboard, tally: &mut impl Tally) {
    for victim in victims {
        tally.add(us, group.at(position.role_at(victim).map_or(0, Role::index)), 1);
    }
}
