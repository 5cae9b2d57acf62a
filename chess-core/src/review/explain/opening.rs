//! Faults that waste time, most of all while pieces are still at home.

use crate::review::case::Case;
use crate::review::geometry::{reach, undeveloped};
use crate::review::material::best_capture;
use crate::review::{Placed, Reason};
use crate::rules::{Bitboard, MoveKind, Role, Square};

/// After this move number, it is no longer the opening.
const LAST_MOVE: u32 = 12;

pub(super) fn reason(case: &Case) -> Option<Reason> {
    neglects_development(case).or_else(|| loses_time(case))
}

fn neglects_development(case: &Case) -> Option<Reason> {
    let (mv, mover, better) = (case.mv, case.mover(), case.chance.first()?);
    let at_home = undeveloped(case.next(), mover);
    let develops = at_home.contains(better.from()) || matches!(better.kind(), MoveKind::Castle(_));
    if case.position().move_number() > LAST_MOVE
        || at_home.len() < 2
        || mv.is_capture()
        || case.position().in_check()
    {
        return None;
    }
    let [lag, better_lag] = [&case.cost, &case.chance].map(|line| undeveloped(line.end(), mover).len());
    let was_attacked = best_capture(&case.position().passed()?, Bitboard::from(mv.from())).is_some();
    let has_moved = mv.from().relative_to(mover).rank() > 0;
    match mv.role() {
        Role::Queen
            if mv.from() == Square::D1.relative_to(mover) && mv.to().relative_to(mover).rank() >= 2 =>
        {
            (better.role() != Role::Queen && !was_attacked && lag >= better_lag)
                .then_some(Reason::EarlyQueen(at_home))
        }
        _ if !develops || lag < better_lag || was_attacked => None,
        Role::Pawn => Some(Reason::PawnsBeforePieces(at_home)),
        Role::Knight | Role::Bishop | Role::Queen if has_moved => Some(Reason::SamePieceTwice(at_home)),
        _ => None,
    }
}

/// The piece that has just moved is attacked by the reply, and moves again.
fn loses_time(case: &Case) -> Option<Reason> {
    let &[reply, flight, ..] = &case.cost.moves[..] else { return None };
    let (square, attacked) = (case.mv.to(), &case.cost.positions[1]);
    let runs =
        flight.from() == square && !flight.is_capture() && !matches!(flight.role(), Role::Pawn | Role::King);
    let is_chased = reach(attacked, reply.to()).contains(square)
        && best_capture(&attacked.passed()?, square.into()).is_some();
    (runs && is_chased).then_some(Reason::LosesTime(reply, Placed::on(attacked, square)?))
}
