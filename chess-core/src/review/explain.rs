//! Finds the reason for a bad move. It claims only what the two best lines prove.

use super::material::{exchange, outcome, spoils, walk};
use super::motif::motifs;
use super::{Assessment, Label, Motif, Reason};
use crate::rules::{Move, Position, Role};

/// A longer mate is no fair thing to have missed.
const LONGEST_MATE: u32 = 6;

/// The least material, in pawns, that a tactic must win to be named.
const TACTIC_GAIN: i32 = 2;

pub(super) fn reason(
    position: &Position,
    mv: Move,
    before: &Assessment,
    after: &Assessment,
) -> Option<Reason> {
    let (mover, next) = (position.turn(), position.after(mv));
    if next.is_stalemate() {
        return Some(Reason::Stalemates);
    }
    let short = |moves: &u32| *moves <= LONGEST_MATE;
    let allowed = after.eval().mate_for(!mover).filter(short).map(Reason::AllowsMate);
    let missed = || before.eval().mate_for(mover).filter(short).map(Reason::MissesMate);
    allowed.or_else(missed).or_else(|| {
        let played: Vec<Move> = [mv].into_iter().chain(after.line(&next)).collect();
        let best = before.line(position);
        let (_, played_gain) = outcome(position, &played, mover);
        let (best_gain, _) = outcome(position, &best, mover);
        // Material that the best move loses too is not this move's doing.
        let lost = (-played_gain).min(best_gain - played_gain);
        let forgone = best_gain.min(best_gain - played_gain);
        // Material that hardly moves the score is paid for in some other way, unless it is a great deal.
        let is_serious = Label::of(before.win_percent(mover) - after.win_percent(mover)) >= Label::Mistake;
        if !is_serious && lost.max(forgone) < Role::Rook.points() {
            return None;
        }
        let cost = || cost(&next, &played, lost);
        let chance = || missed_chance(position, &best, forgone);
        let named = if forgone > lost { chance().or_else(cost) } else { cost().or_else(chance) };
        let unnamed = if forgone > lost { Reason::MissesMaterial } else { Reason::LosesMaterial };
        named.or((lost.max(forgone) >= TACTIC_GAIN).then_some(unnamed))
    })
}

/// `played` starts with the move, `next` is the position after it, and the line loses `lost` pawns' worth.
fn cost(next: &Position, played: &[Move], lost: i32) -> Option<Reason> {
    let (&mv, refutation) = played.split_first()?;
    let &reply = refutation.first()?;
    let direct = won_piece(next, reply, lost).filter(|_| exchange(next, reply) > spoils(mv));
    let direct = direct.map(|role| match mv.captured() {
        Some(taken) if reply.to() == mv.to() => Reason::LosingTrade(role, taken),
        _ => Reason::Hangs(role, reply.captured_square().unwrap_or(reply.to())),
    });
    plainest(direct, reply, tactic(next, refutation, lost).map(Reason::Allows))
}

fn missed_chance(position: &Position, best: &[Move], forgone: i32) -> Option<Reason> {
    let &first = best.first()?;
    let square = first.captured_square().unwrap_or(first.to());
    let direct = won_piece(position, first, forgone).map(|role| Reason::MissesCapture(role, square));
    plainest(direct, first, tactic(position, best, forgone).map(Reason::Misses))
}

/// A piece that simply falls needs no further story, but a pawn is often only the start of a tactic.
fn plainest(direct: Option<Reason>, capture: Move, tactic: Option<Reason>) -> Option<Reason> {
    if capture.captured() == Some(Role::Pawn) { tactic.or(direct) } else { direct.or(tactic) }
}

/// The piece that `capture` wins, if the line ends well ahead. A lone pawn is too often a gambit to be blamed.
fn won_piece(position: &Position, capture: Move, kept: i32) -> Option<Role> {
    let role = capture.captured()?;
    let gain = exchange(position, capture);
    let least = if role == Role::Pawn { 1 } else { TACTIC_GAIN };
    (gain >= least && kept >= TACTIC_GAIN).then_some(role)
}

/// The tactic that `line` springs at once, or after one forcing move.
fn tactic(position: &Position, line: &[Move], gain: i32) -> Option<Motif> {
    if gain < TACTIC_GAIN {
        return None;
    }
    let positions = walk(position, line);
    let prepared = || {
        let is_forcing = line.first()?.is_capture() || positions[1].in_check();
        motifs(positions.get(2).filter(|_| is_forcing)?, &line[2..]).first().copied()
    };
    motifs(position, line).first().copied().or_else(prepared)
}
