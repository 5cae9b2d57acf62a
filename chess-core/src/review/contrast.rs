//! What the better move does that the move played did not.

use super::case::Case;
use super::material::best_capture;
use super::{Placed, Purpose, Reason};

/// `own` is what the better move does, taken by itself.
pub(super) fn purpose(case: &Case, reason: Option<Reason>, own: Option<Purpose>) -> Option<Purpose> {
    let better = case.chance.first()?;
    let is_taken = reason.and_then(Reason::reply).is_some_and(|reply| reply.to() == case.mv.to());
    let is_same_piece = better.from() == case.mv.from() && better.to() != case.mv.to() && !is_taken;
    match (reason, own) {
        (Some(Reason::Misses(blow)), _) => Some(Purpose::Wins(blow.gain)),
        (Some(Reason::KingInCentre(_)), _) => Some(Purpose::Castles),
        (Some(Reason::IdleKing(_)), _) => Some(Purpose::ActivatesKing),
        (Some(Reason::AvoidsTrade), _) => Placed::taken_by(better).map(Purpose::Trades),

        (_, Some(Purpose::Wins(gain))) if gain.mate().is_some() => own,
        _ if case.takes_with_other_piece() => Some(Purpose::TakesOtherwise),
        // The move played did that too.
        (_, Some(Purpose::Escapes(_) | Purpose::LeavesCheck | Purpose::Develops)) if is_same_piece => {
            Some(Purpose::BetterSquare)
        }
        _ => own.or_else(|| keeps_safe(case, reason?)).or(is_same_piece.then_some(Purpose::BetterSquare)),
    }
}

fn keeps_safe(case: &Case, reason: Reason) -> Option<Purpose> {
    let (lost, better) = (Placed::taken_by(reason.reply()?)?, case.chance.first()?);
    let stood = if lost.square == case.mv.to() { case.mv.from() } else { lost.square };
    let square = if better.from() == stood { better.to() } else { stood };
    let is_safe =
        best_capture(case.chance.positions.get(1)?, square.into()).is_none() && case.chance.gain >= 0;
    is_safe.then_some(Purpose::KeepsSafe(Placed::on(case.position(), stood)?))
}
