//! Faults that waste time, most of all while pieces are still at home.

use crate::review::case::Case;
use crate::review::forecast::Forecast;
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

/// The piece that a line's first move attacks, and its second moves away.
fn chased(line: &Forecast) -> Option<Placed> {
    let &[attack, flight, ..] = &line.moves[..] else { return None };
    let (square, attacked) = (flight.from(), &line.positions[1]);
    let runs =
        !attack.is_capture() && !flight.is_capture() && !matches!(flight.role(), Role::Pawn | Role::King);
    let is_new =
        reach(attacked, attack.to()).contains(square) && best_capture(line.start(), square.into()).is_none();
    (runs && is_new && best_capture(&attacked.passed()?, square.into()).is_some())
        .then(|| Placed::on(attacked, square))?
}

fn loses_time(case: &Case) -> Option<Reason> {
    let (reply, piece) = (case.cost.first()?, chased(&case.cost)?);
    (case.chance.moves.get(1) != Some(&reply)).then_some(Reason::LosesTime(reply, piece))
}
