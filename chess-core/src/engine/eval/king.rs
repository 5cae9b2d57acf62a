//! The safety of a side's own king.

use super::survey::{Survey, fill_forward};
use super::{Tally, terms};
use crate::rules::{Bitboard, Color, Position, Role, attacks};

/// The pawns of both sides on the three files in front of the king.
#[inline(always)]
pub fn tally_shelter(position: &Position, us: Color, tally: &mut impl Tally) {
    let king = position.king(us).relative_to(us);
    let ahead = fill_forward(Bitboard::rank_of(Color::White, king.rank()), Color::White);
    let seen_from_home = |side: Color| {
        let pawns = position.by_piece(side, Role::Pawn);
        ahead & if us == Color::White { pawns } else { Bitboard(pawns.0.swap_bytes()) }
    };
    let (ours, theirs) = (seen_from_home(us), seen_from_home(!us));
    let middle = king.file().clamp(1, 6);
    for file in [middle - 1, middle, middle + 1] {
        let gap = |pawns: Bitboard| {
            (pawns & Bitboard::file(file)).first().map_or(5, |pawn| (pawn.rank() - king.rank()).min(4))
        };
        let shelter =
            if file == king.file() { terms::SHELTER_ON_KING_FILE } else { terms::SHELTER_BESIDE_KING };
        tally.add(us, shelter.at(gap(ours)), 1);
        tally.add(us, terms::PAWN_STORM.at(gap(theirs)), 1);
    }
}

/// The enemy's checks and its pressure on the squares around the king.
#[inline(always)]
pub fn tally_danger(survey: &Survey<'_>, us: Color, tally: &mut impl Tally) {
    let (position, ours, theirs) = (survey.position, survey.reach(us), survey.reach(!us));
    let king = position.king(us);
    let weak = (theirs.all - ours.twice) & (!ours.all | ours.of(Role::King) | ours.of(Role::Queen));
    let safe = (!ours.all | weak & theirs.twice) - position.by_color(!us);
    let (diagonal, straight) =
        (attacks::bishop(king, position.occupied()), attacks::rook(king, position.occupied()));
    let checks = [
        (Role::Knight, attacks::knight(king)),
        (Role::Bishop, diagonal),
        (Role::Rook, straight),
        (Role::Queen, diagonal | straight),
    ];
    for (role, squares) in checks {
        tally.add(
            us,
            terms::SAFE_CHECK.at(role.index() - 1),
            (squares & safe & theirs.of(role)).any().into(),
        );
    }
    if position.by_piece(!us, Role::Queen).any() {
        tally.add(us, terms::KING_ATTACKERS.at(theirs.king_attackers.min(5)), 1);
        tally.add(us, terms::WEAK_KING_SQUARES.at((weak & ours.of(Role::King)).len().min(4)), 1);
    }
}
