//! Finds the reason for a bad move. It claims only what the board and the two lines prove.

mod ending;
mod king;
mod opening;
mod tactics;

use super::case::Case;
use super::forecast::CLEAR_GAIN;
use super::{Blow, Eval, Gain, LONGEST_MATE, Label, Reason, draws, mates, trap};
use crate::rules::{Position, Role};

/// A score within this of zero is a draw's.
const DRAWN_CENTIPAWNS: i32 = 15;

/// Why a move is an inaccuracy or worse.
pub(super) fn fault(case: &Case, label: Label) -> Option<Reason> {
    draw(case)
        .or_else(|| trap::sprung(case))
        .or_else(|| mate(case, LONGEST_MATE))
        .or_else(|| ending::leaves_square(case))
        .or_else(|| tactics::material(case, label))
        .or_else(|| mate(case, u32::MAX))
        .or_else(|| lapse(case))
        .or_else(|| case.takes_with_other_piece().then_some(Reason::WrongCapturer))
        .or_else(|| positional(case, label))
}

/// What went wrong although the Win% hardly moved, as it cannot once a game is decided.
pub(super) fn lapse(case: &Case) -> Option<Reason> {
    short_mate(case).or_else(|| {
        let is_large = case.wastes_material() && case.material_difference() >= Role::Knight.points();
        is_large.then(|| tactics::material(case, Label::Good)).flatten().or_else(|| {
            let reply = case.dropped_piece()?;
            Some(tactics::cause(case, Blow { mv: reply, gain: Gain::of_capture(case.next(), reply)? }))
        })
    })
}

/// A mate in one or two that is missed, or allowed when the other move holds out longer.
fn short_mate(case: &Case) -> Option<Reason> {
    let is_short = |blow: &Blow| blow.gain.mate() <= Some(mates::SHORT);
    let missed = Blow::mate(&case.chance).filter(is_short).filter(|blow| {
        blow.gain.mate().is_some_and(|moves| !mates::is_mated(case.next(), moves.saturating_sub(1)))
    });
    missed.map(Reason::Misses).or_else(|| {
        let blow = Blow::mate(&case.cost).filter(is_short)?;
        let other = case.position().after(case.chance.first()?);
        mates::within(&other, blow.gain.mate()?.max(1)).is_none().then(|| tactics::cause(case, blow))
    })
}

/// A forced mate of at most `longest` moves that is newly allowed or given up.
fn mate(case: &Case, longest: u32) -> Option<Reason> {
    let fits = |blow: &Blow| case.changes_mate() && blow.gain.mate() <= Some(longest);
    let (allowed, missed) = (Blow::mate(&case.cost).filter(fits), Blow::mate(&case.chance).filter(fits));
    allowed.map(|blow| tactics::cause(case, blow)).or(missed.map(Reason::Misses))
}

fn draw(case: &Case) -> Option<Reason> {
    let is_drawn = |eval: Eval| eval.centipawns(case.mover()).abs() <= DRAWN_CENTIPAWNS;
    let [before, after] = [0, 1].map(|plies| &case.game.positions()[..=case.index + plies]);
    if is_drawn(case.cost.eval) {
        draws::on_board(after).map(Reason::Draws).or_else(|| {
            Some(Reason::AllowsDraw(
                draws::in_line(after, &case.cost.moves, !case.mover())?,
                case.cost.first()?,
            ))
        })
    } else if is_drawn(case.chance.eval) {
        draws::in_line(before, &case.chance.moves, case.mover()).map(Reason::MissesDraw)
    } else {
        None
    }
}

/// Each of these needs its fact to hold after the move and through its line, and not after the better one.
fn positional(case: &Case, label: Label) -> Option<Reason> {
    let is_tactical = case.material_difference() >= CLEAR_GAIN && (case.cost.is_sure || case.chance.is_sure);
    if is_tactical || case.is_decided() && label < Label::Mistake {
        return None;
    }
    king::reason(case).or_else(|| ending::reason(case)).or_else(|| opening::reason(case))
}

impl Case<'_> {
    /// Whether a fact holds after the move and all through its line, and not after the better move.
    fn only_after_move(&self, fact: impl Fn(&Position) -> bool) -> bool {
        self.cost.positions.iter().all(&fact)
            && self.chance.positions.get(1).is_some_and(|other| !fact(other))
    }
}
