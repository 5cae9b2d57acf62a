//! Finds the reason for a bad move. It claims only what the two best lines prove.

use super::forecast::{CLEAR_GAIN, Forecast};
use super::material::{exchange, spoils};
use super::motif::motifs;
use super::{Assessment, Label, Motif, Reason};
use crate::rules::{Move, Position, Role};

/// A longer mate is no fair thing to have missed.
const LONGEST_MATE: u32 = 5;

pub(super) fn reason(
    position: &Position,
    mv: Move,
    label: Label,
    [before, after]: [&Assessment; 2],
) -> Option<Reason> {
    let (mover, next) = (position.turn(), position.after(mv));
    if next.is_stalemate() {
        return Some(Reason::Stalemates);
    }
    let short = |moves: &u32| *moves <= LONGEST_MATE;
    let allowed = after.eval().mate_for(!mover).filter(short).map(Reason::AllowsMate);
    let missed = || before.eval().mate_for(mover).filter(short).map(Reason::MissesMate);
    allowed.or_else(missed).or_else(|| {
        let (chance, cost) =
            (Forecast::new(position, position, before), Forecast::new(position, &next, after));
        // Material that the best move loses too is not this move's doing.
        let difference = chance.gain + cost.gain;
        let proves =
            |forecast: &Forecast| forecast.is_sure && forecast.gain.min(difference) >= least_blamed(label);
        let reason = if proves(&chance) && (chance.gain > cost.gain || !proves(&cost)) {
            Some(missed_chance(position, &chance))
        } else {
            proves(&cost).then(|| punishment(mv, &next, &cost))
        };
        reason.filter(|&reason| label >= least_label(reason))
    })
}

/// Material that hardly moves the score is paid for in some other way, unless it is a great deal.
fn least_blamed(label: Label) -> i32 {
    match label {
        Label::Blunder => Role::Pawn.points(),
        Label::Mistake => Role::Knight.points(),
        _ => Role::Rook.points(),
    }
}

/// The smaller the loss, the more often a deeper search prefers some other line, so the plainer a claim must be.
fn least_label(reason: Reason) -> Label {
    match reason {
        Reason::LosesMaterial | Reason::MissesMaterial => Label::Blunder,
        Reason::Allows(_) | Reason::Misses(_) => Label::Mistake,
        _ => Label::Inaccuracy,
    }
}

/// `next` is the position after `mv`.
fn punishment(mv: Move, next: &Position, cost: &Forecast) -> Reason {
    let capture = winning_capture(next, cost, spoils(mv)).map(|(reply, role)| match mv.captured() {
        Some(taken) if reply.to() == mv.to() => (role, Reason::LosingTrade(role, taken)),
        _ => (role, Reason::Hangs(role, reply.captured_square().unwrap_or(reply.to()))),
    });
    plainest(capture, tactic(next, cost).map(Reason::Allows)).unwrap_or(Reason::LosesMaterial)
}

fn missed_chance(position: &Position, chance: &Forecast) -> Reason {
    let capture = winning_capture(position, chance, 0)
        .map(|(mv, role)| (role, Reason::MissesCapture(role, mv.captured_square().unwrap_or(mv.to()))));
    plainest(capture, tactic(position, chance).map(Reason::Misses)).unwrap_or(Reason::MissesMaterial)
}

/// A piece that simply falls needs no further story, but a pawn is often only the start of a tactic.
fn plainest(capture: Option<(Role, Reason)>, tactic: Option<Reason>) -> Option<Reason> {
    match capture {
        Some((Role::Pawn, reason)) => tactic.or(Some(reason)),
        Some((_, reason)) => Some(reason),
        None => tactic,
    }
}

/// The line's first move and its victim, if that alone wins more than the `owed` pawns' worth just given up.
fn winning_capture(position: &Position, forecast: &Forecast, owed: i32) -> Option<(Move, Role)> {
    let &mv = forecast.line.first()?;
    let is_the_story = |&role: &Role| role != Role::Pawn || forecast.gain < CLEAR_GAIN;
    mv.captured().filter(is_the_story).filter(|_| exchange(position, mv) > owed).map(|role| (mv, role))
}

/// The tactic that the line springs at once. One that comes later depends too much on the defence.
fn tactic(position: &Position, forecast: &Forecast) -> Option<Motif> {
    motifs(position, &forecast.line).first().copied().filter(|_| forecast.gain >= CLEAR_GAIN)
}
