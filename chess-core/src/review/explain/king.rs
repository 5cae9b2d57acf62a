//! Faults that leave the king in danger.

use crate::review::Reason;
use crate::review::case::Case;
use crate::review::forecast::Forecast;
use crate::rules::{Color, Move, MoveKind, Position, Role, Wing};

pub(super) fn reason(case: &Case) -> Option<Reason> {
    // Without the queen there is seldom an attack to fear.
    case.next().by_piece(!case.mover(), Role::Queen).first()?;
    loses_castling(case)
        .or_else(|| opens_shelter(case))
        .or_else(|| stays_in_centre(case))
        .or_else(|| exposed(case))
}

fn may_castle(position: &Position, side: Color) -> bool {
    Wing::ALL.iter().any(|&wing| position.may_castle(side, wing))
}

fn castles(mv: Move) -> bool {
    matches!(mv.kind(), MoveKind::Castle(_))
}

fn loses_castling(case: &Case) -> Option<Reason> {
    let mover = case.mover();
    let is_lost = may_castle(case.position(), mover) && !castles(case.mv) && !may_castle(case.next(), mover);
    let is_kept = castles(case.chance.first()?) || may_castle(case.chance.positions.get(1)?, mover);
    (is_lost && is_kept).then_some(Reason::LosesCastling)
}

fn opens_shelter(case: &Case) -> Option<Reason> {
    let (mover, from) = (case.mover(), case.mv.from());
    let king = case.position().king(mover);
    let is_tucked_away = !(3..=4).contains(&king.file());
    // Before castling, it is the f-pawn that covers the king.
    let shelters = king.relative_to(mover).rank() == 0
        && from.relative_to(mover).rank() <= 2
        && if is_tucked_away {
            from.file().abs_diff(king.file()) <= 1
        } else {
            king.file() == 4 && from.file() == 5
        };
    let is_open = |position: &Position| !position.by_piece(mover, Role::Pawn).contains(from);
    (case.mv.role() == Role::Pawn && !case.mv.is_capture() && shelters && case.only_after_move(is_open))
        .then_some(Reason::OpensShelter(king))
}

fn stays_in_centre(case: &Case) -> Option<Reason> {
    let is_central = |position: &Position| (3..=5).contains(&position.king(case.mover()).file());
    (castles(case.chance.first()?) && case.only_after_move(is_central))
        .then(|| Reason::KingInCentre(case.next().king(case.mover())))
}

fn exposed(case: &Case) -> Option<Reason> {
    let checks = |line: &Forecast| {
        line.positions
            .iter()
            .filter(|position| position.turn() == case.mover() && position.in_check())
            .count()
    };
    let begins_at_once = case.cost.positions.get(1)?.in_check();
    let in_better_line = checks(&case.chance) - usize::from(case.position().in_check());
    (begins_at_once && checks(&case.cost) >= 2 && in_better_line == 0)
        .then_some(Reason::ExposesKing(case.cost.first()?))
}
