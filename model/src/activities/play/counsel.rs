//! The coach's part in a coached match.

use chess_core::review::{Blow, Gain, Judgement, Label, Praise, Purpose, Reason, Threat};
use chess_core::rules::Move;

use super::Session;
use crate::Shared;
use crate::jobs::{Advise, Pending};
use crate::record::Line;

/// What the coach has to say about the present turn.
#[derive(Default)]
pub struct Counsel {
    /// The player's last move, if it is a blunder that may be taken back. The bot waits for the answer.
    pub blunder: Option<Judgement>,
    /// The player's last move, if it was a good find.
    pub praise: Option<Judgement>,
    /// What the bot's last move threatens.
    pub threat: Option<Blow>,
    /// The ply after the last move that was judged.
    judged: Option<usize>,
    /// The ply at which a threat was last looked for, and the search until it answers.
    watched: Option<usize>,
    watching: Option<Pending<Advise>>,
    was_threatened: bool,
    /// The last chance that the player was told of missing.
    missed: Option<Move>,
}

impl Counsel {
    /// For the turn that the player's move, or a takeback, begins.
    pub(super) fn next(&self) -> Counsel {
        Counsel { was_threatened: self.threat.is_some(), missed: self.missed, ..Counsel::default() }
    }

    pub fn is_looking(&self) -> bool {
        self.watching.is_some()
    }

    /// Call it on the bot's turn. Returns whether the bot may move.
    pub(super) fn judge(&mut self, session: &Session) -> bool {
        let Some(index) = session.ply().checked_sub(1) else { return true };
        if self.judged != Some(session.ply()) {
            let Some(judged) = session.judgement(index) else { return false };
            self.judged = Some(session.ply());
            self.blunder = Some(judged).filter(|judged| {
                (judged.label == Label::Blunder || misses_mate_in_one(judged))
                    && self.is_worth_stopping(judged)
            });
            self.praise = Some(judged).filter(|judged| self.is_worth_praising(judged));
        }
        self.blunder.is_none()
    }

    /// Something would be lost; or a piece or a mate was there for the taking, which is said once. A player who is
    /// stopped for anything subtler can only guess.
    fn is_worth_stopping(&mut self, judged: &Judgement) -> bool {
        match judged.reason {
            Some(Reason::Misses(blow)) => {
                let is_plain = matches!(blow.gain, Gain::Capture(..)) || blow.gain.mate() == Some(1);
                is_plain && is_weighty(blow.gain) && self.missed.replace(blow.mv) != Some(blow.mv)
            }
            Some(Reason::LosingTrade { .. }) => true,
            reason => reason.and_then(Reason::punishment).is_some(),
        }
    }

    fn is_worth_praising(&self, judged: &Judgement) -> bool {
        match (judged.praise, judged.purpose) {
            (None | Some(Praise::Forced), _) => false,
            (Some(Praise::Find), _) | (_, Some(Purpose::StopsMate(_))) => true,
            (_, Some(Purpose::Wins(gain))) => is_weighty(gain),
            (
                _,
                Some(
                    Purpose::Escapes(_)
                    | Purpose::Defends(_)
                    | Purpose::Blocks(_)
                    | Purpose::TakesAttacker(_),
                ),
            ) => self.was_threatened,
            _ => false,
        }
    }

    /// Call it on the player's turn. Returns true when it has just found a threat.
    pub(super) fn watch(&mut self, shared: &mut Shared, session: &Session) -> bool {
        let game = session.game();
        if self.watched.replace(session.ply()) != Some(session.ply()) {
            self.watching = Some(shared.jobs.start(&Advise { line: Line::of(game), is_threat: true }));
        }
        let Some(reply) = self.watching.as_ref().and_then(Pending::take) else { return false };
        self.watching = None;
        let position = game.position();
        let can_mate = position.legal_moves().iter().any(|&mv| position.after(mv).is_checkmate());
        self.threat = match reply.parse().map(|assessment| Threat::new(position, &assessment)) {
            Ok(Threat::Blow(blow)) if is_weighty(blow.gain) && !can_mate => Some(blow),
            _ => None,
        };
        self.threat.is_some()
    }
}

/// In a won game that is no blunder, and it is still the thing to learn.
fn misses_mate_in_one(judged: &Judgement) -> bool {
    matches!(judged.reason, Some(Reason::Misses(blow)) if blow.gain.mate() == Some(1))
}

/// A mate, a piece or a named tactic. A word about every pawn would be noise.
fn is_weighty(gain: Gain) -> bool {
    match gain {
        Gain::Capture(victim, _) => victim.role.points() > 1,
        Gain::Mate(moves) | Gain::BackRankMate(moves) => moves <= 2,
        Gain::Material => false,
        Gain::Piece(_) | Gain::Promotion(_) | Gain::Tactic(_) => true,
    }
}
