//! Tactics against a defender, and against a piece with nowhere to go.

use super::forecast::CLEAR_GAIN;
use super::geometry::{officers, reach, worth};
use super::material::{best_capture, exchange, falls_at, is_doomed, spoils};
use super::{Placed, Tactic};
use crate::rules::{Move, Position};

/// The first of these that the first move of `line` springs.
pub(super) fn find(position: &Position, line: &[Move]) -> Option<Tactic> {
    removes_guard(position, line).or_else(|| overload(position, line)).or_else(|| trapped(position, line))
}

fn removes_guard(position: &Position, line: &[Move]) -> Option<Tactic> {
    let &[blow, reply, harvest, ..] = line else { return None };
    let (guard, target) = (Placed::taken_by(blow)?, Placed::taken_by(harvest)?);
    let works = reply.to() == blow.to()
        && Placed::on(position, target.square) == Some(target)
        && reach(position, guard.square).contains(target.square)
        && position.attackers(target.square, position.turn()).contains(harvest.from())
        && best_capture(position, target.square.into()).is_none()
        && exchange(&position.after(blow).after(reply), harvest) >= CLEAR_GAIN;
    works.then_some(Tactic::RemovesGuard { guard, target })
}

/// It holds whether or not the line takes back, since the defence may see what is coming.
fn overload(position: &Position, line: &[Move]) -> Option<Tactic> {
    let blow = line.first().copied().filter(|mv| mv.is_capture())?;
    let after = position.after(blow);
    let recaptures: Vec<Move> =
        after.legal_moves().iter().copied().filter(|mv| mv.to() == blow.to()).collect();
    let &[recapture] = &recaptures[..] else { return None };
    let (guard, later) = (Placed::on(position, recapture.from())?, after.after(recapture));
    let charges = reach(position, guard.square) & officers(position, after.turn());
    let (harvest, won) = best_capture(&later, charges - blow.to() - reach(&later, blow.to()))?;
    let works = best_capture(position, harvest.to().into()).is_none()
        && position.attackers(harvest.to(), position.turn()).contains(harvest.from())
        && spoils(blow) - spoils(recapture) + won > 0
        && (line.get(1) != Some(&recapture) || line.get(2).is_some_and(|mv| mv.to() == harvest.to()));
    works.then_some(Tactic::Overload { guard, target: Placed::taken_by(harvest)? })
}

fn trapped(position: &Position, line: &[Move]) -> Option<Tactic> {
    let after = position.after(*line.first()?);
    let (again, replies) = (after.passed()?, after.legal_moves());
    let candidates = officers(&after, after.turn()) - after.pinned(after.turn());
    candidates.into_iter().find_map(|square| {
        let (capture, _) = best_capture(&again, square.into()).filter(|&(_, won)| won >= CLEAR_GAIN)?;
        let is_lost = |&flight: &Move| {
            exchange(&after, flight) < 0 && spoils(flight) + CLEAR_GAIN <= worth(&after, square)
        };
        let has_no_square = replies.iter().filter(|mv| mv.from() == square).all(is_lost);
        let (by, target) = (Placed::on(&after, capture.from())?, Placed::on(&after, square)?);
        (has_no_square && is_doomed(&after, square) && falls_at(line, square).is_some_and(|ply| ply <= 4))
            .then_some(Tactic::Trapped { by, target })
    })
}
