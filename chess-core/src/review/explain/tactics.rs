//! Material that a move loses or fails to win, and what about the move let that happen.

use crate::review::case::Case;
use crate::review::forecast::Forecast;
use crate::review::geometry::reach;
use crate::review::material::exchange;
use crate::review::{Blow, Gain, Label, Placed, Reason, motif};
use crate::rules::{Move, Position, Role, attacks};

pub(super) fn material(case: &Case, label: Label) -> Option<Reason> {
    // Material that the better move loses too is not this move's doing.
    let proved = |line: &Forecast| {
        // A score that falls by a mistake's worth is itself a sign that the material counts.
        let is_sure = line.is_sure || line.is_steady && label >= Label::Mistake;
        Blow::material(line)
            .filter(|&blow| is_sure && line.gain.min(case.material_difference()) >= least(blow, label))
    };
    let is_made_anyway =
        |blow: &Blow| matches!(blow.gain, Gain::Capture(..)) && case.takes_with_other_piece();
    match (proved(&case.cost), proved(&case.chance).filter(|blow| !is_made_anyway(blow))) {
        (Some(blow), None) => Some(cause(case, blow)),
        (Some(blow), Some(missed)) if weight(blow, case.cost.gain) >= weight(missed, case.chance.gain) => {
            Some(cause(case, blow))
        }
        (_, chance) => chance.map(|blow| Reason::Misses(beyond_the_move(case.mv, blow))),
    }
}

/// A pawn that promotes to a lesser piece has made the capture all the same, and has missed only the queen.
fn beyond_the_move(played: Move, blow: Blow) -> Blow {
    let is_same_step = (played.from(), played.to()) == (blow.mv.from(), blow.mv.to());
    let pawn = Placed { role: Role::Pawn, square: played.from() };
    if is_same_step && blow.mv.promotion() == Some(Role::Queen) {
        Blow { gain: Gain::Promotion(pawn), ..blow }
    } else {
        blow
    }
}

/// Of two true stories, the one about more material is told, and a named one before a vague one.
fn weight(blow: Blow, gain: i32) -> i32 {
    match blow.gain {
        Gain::Capture(victim, _) => victim.role.points(),
        Gain::Material => gain.min(2),
        _ => gain,
    }
}

/// The smaller the loss, the more often a deeper search prefers some other line, so the plainer a claim must be.
fn least(blow: Blow, label: Label) -> i32 {
    match blow.gain {
        _ if label >= Label::Mistake => 1,
        Gain::Capture(..) if label == Label::Inaccuracy => 1,
        Gain::Capture(..) | Gain::Tactic(_) => 2,
        _ => 3,
    }
}

/// How the move let the opponent have `blow`.
pub(super) fn cause(case: &Case, blow: Blow) -> Reason {
    let (mv, position) = (case.mv, case.position());
    let (mover, target) = (Placed { role: mv.role(), square: mv.from() }, blow.mv.to());
    let is_direct = matches!(blow.gain, Gain::Capture(..)) || blow.gain.mate() == Some(1);
    match mv.captured() {
        Some(taken) if target == mv.to() && matches!(blow.gain, Gain::Capture(..)) => {
            Reason::LosingTrade { taken, reply: blow.mv }
        }
        _ if target == mv.to() => Reason::Allows(blow),
        _ if was_threatened(case, blow) => Reason::IgnoresThreat(blow),
        _ if is_direct && attacks::between(blow.mv.from(), target).contains(mv.from()) => {
            Reason::OpensLine(mover, blow)
        }
        _ if is_direct
            && reach(position, mv.from()).contains(target)
            && !reach(case.next(), mv.to()).contains(target) =>
        {
            Reason::LeavesPost(mover, blow)
        }
        _ => Reason::Allows(blow),
    }
}

/// Whether the same blow would have worked had the mover passed.
fn was_threatened(case: &Case, blow: Blow) -> bool {
    let Some(passed) = case.position().passed().filter(|passed| passed.legal_moves().contains(&blow.mv))
    else {
        return false;
    };
    match blow.gain {
        Gain::Mate(1) | Gain::BackRankMate(1) => passed.after(blow.mv).is_checkmate(),
        Gain::Capture(..) => exchange(&passed, blow.mv) > 0,
        Gain::Tactic(tactic) => {
            let line = legal_part(&passed, &case.cost.moves);
            let is_safe = exchange(&passed, blow.mv) >= exchange(case.next(), blow.mv);
            is_safe && motif::tactics(&passed, &line).contains(&tactic)
        }
        _ => false,
    }
}

fn legal_part(position: &Position, line: &[Move]) -> Vec<Move> {
    let mut position = position.clone();
    let legal = |mv: &&Move| position.legal_moves().contains(mv).then(|| position.play(**mv)).is_some();
    line.iter().take_while(legal).copied().collect()
}
