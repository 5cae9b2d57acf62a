//! What a retry asks for, and whether a try does that.

use super::forecast::CLEAR_GAIN;
use super::material::{best_capture, spoils};
use super::{Judgement, Label, Placed, Purpose, Reason, mates};
use crate::rules::{Move, Position};

/// A try at a better move must lose less than this much Win%.
const RETRY_MARGIN: f32 = 4.0;

/// What a retry or a drill asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Mate in this many moves.
    Mate(u32),
    /// Stop a mate, without losing something else.
    StopMate,
    /// Save this piece, without losing something else.
    Save(Placed),
    /// Win at least this many pawns' worth.
    WinMaterial(i32),
    /// Play a move that is about as good as the best.
    Improve,
}

/// What a task says to a try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// It does what was asked.
    Solved,
    /// It is on the way to mate: the opponent makes this reply, and this is left to do.
    Continues(Move, Task),
    /// It does not do what was asked, however good it may be.
    Unmet,
    /// It does, but at a price that its judgement tells.
    Costly,
}

impl Task {
    /// The task that puts a move right. The better move always meets it.
    pub fn of(fault: &Judgement) -> Task {
        let Some(better) = fault.better else { return Task::Improve };
        match (fault.reason, better.purpose) {
            (Some(Reason::Misses(blow)), _) => match blow.gain.mate() {
                Some(moves @ ..=mates::SHORT) => Task::Mate(moves),
                Some(_) => Task::Improve,
                None => Task::WinMaterial(better.material.clamp(1, CLEAR_GAIN)),
            },
            (_, Some(Purpose::StopsMate(_))) if fault.after.mate_for(!fault.mover).is_some() => {
                Task::StopMate
            }
            (
                Some(reason),
                Some(
                    Purpose::Escapes(piece)
                    | Purpose::Defends(piece)
                    | Purpose::Blocks(piece)
                    | Purpose::TakesAttacker(piece),
                ),
            ) if loses(fault, reason, piece) => Task::Save(piece),
            _ => Task::Improve,
        }
    }

    /// Judges a try that was made in `position`. `answer` is the move that the coach gives for this task.
    pub fn judge(self, position: &Position, answer: Option<Move>, tried: &Judgement) -> Attempt {
        let (mv, next) = (tried.mv, position.after(tried.mv));
        let is_met = match self {
            _ if next.is_checkmate() => return Attempt::Solved,
            Task::Mate(moves) => {
                let keeps_it = (2..=mates::SHORT).contains(&moves) && mates::is_mated(&next, moves - 1);
                let reply = tried.reply.or(next.legal_moves().first().copied()).filter(|_| keeps_it);
                return reply
                    .map_or(Attempt::Unmet, |reply| Attempt::Continues(reply, Task::Mate(moves - 1)));
            }
            // Two searches can differ, and the coach must not refuse its own answer.
            _ if answer == Some(mv) => return Attempt::Solved,
            Task::StopMate => tried.after.mate_for(!tried.mover).is_none(),
            Task::Save(piece) => is_saved(&next, piece, tried),
            Task::WinMaterial(least) => {
                tried.material >= least || tried.after.mate_for(tried.mover).is_some()
            }
            Task::Improve => tried.loss < RETRY_MARGIN && !tried.is_wrong() && tried.loose.is_none(),
        };
        let is_punished = tried.reason.and_then(Reason::reply).is_some();
        match is_met {
            false => Attempt::Unmet,
            true if tried.label >= Label::Mistake || is_punished => Attempt::Costly,
            true => Attempt::Solved,
        }
    }
}

/// Whether the reply that a reason names takes `piece`, where it stood or where it went.
fn loses(fault: &Judgement, reason: Reason, piece: Placed) -> bool {
    let square = if fault.mv.from() == piece.square { fault.mv.to() } else { piece.square };
    reason.reply().and_then(Move::captured_square) == Some(square)
}

/// A fair trade saves a piece too. A check only puts off the capture, so there the line decides.
fn is_saved(next: &Position, piece: Placed, tried: &Judgement) -> bool {
    let (square, got) =
        if tried.mv.from() == piece.square { (tried.mv.to(), spoils(tried.mv)) } else { (piece.square, 0) };
    best_capture(next, square.into()).is_none_or(|(_, won)| won <= got)
        && (!next.in_check() || tried.material >= 0)
}
