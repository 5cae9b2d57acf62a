//! A move that wins something, and how. It is the punishment of a fault, a missed chance or a threat.

use super::forecast::{CLEAR_GAIN, Forecast};
use super::material::{best_capture, exchange, falls_at, is_doomed};
use super::{Placed, Tactic, combination, mates, motif};
use crate::rules::{Move, Position, Role};

/// A longer mate is no fair thing to have seen, and its length is seldom exact.
pub const LONGEST_MATE: u32 = 5;

/// A move that mates or wins material by force.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blow {
    /// The move.
    pub mv: Move,
    /// What it wins.
    pub gain: Gain,
}

/// What a [`Blow`] wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    /// Mate in this many moves, the blow included.
    Mate(u32),
    /// The same, against a king shut in on its first rank.
    BackRankMate(u32),
    /// The blow takes this, at a profit.
    Capture(Placed, Exposure),
    /// Material, by this tactic.
    Tactic(Tactic),
    /// This pawn goes on to promote.
    Promotion(Placed),
    /// This piece falls a move later.
    Piece(Placed),
    /// Material, by a line that has no simpler name.
    Material,
}

/// Why a capture pays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exposure {
    /// Nothing protects the victim.
    Unprotected,
    /// The piece that takes it is worth less.
    WorthMore,
    /// Its protectors are too few or too dear.
    Outnumbered,
}

impl Gain {
    /// Of a capture that pays.
    pub(super) fn of_capture(position: &Position, mv: Move) -> Option<Gain> {
        let victim = Placed::taken_by(mv)?;
        let exposure = if position.after(mv).attackers(mv.to(), !position.turn()).is_empty() {
            Exposure::Unprotected
        } else if mv.role().points() < victim.role.points() {
            Exposure::WorthMore
        } else {
            Exposure::Outnumbered
        };
        Some(Gain::Capture(victim, exposure))
    }

    /// In how many moves it mates, if it does.
    pub fn mate(self) -> Option<u32> {
        match self {
            Self::Mate(moves) | Self::BackRankMate(moves) => Some(moves),
            _ => None,
        }
    }
}

impl Blow {
    /// The plainest thing that a line is sure to win.
    pub(super) fn of(line: &Forecast) -> Option<Blow> {
        let mate = Blow::mate(line);
        mate.filter(|blow| blow.gain.mate() <= Some(LONGEST_MATE))
            .or_else(|| Blow::material(line).filter(|_| line.is_sure))
            .or(mate)
    }

    pub(super) fn mate(line: &Forecast) -> Option<Blow> {
        let moves = line.eval.mate_for(line.side())?;
        let is_back_rank = line.end().is_checkmate() && mates::is_back_rank_mate(line.end());
        Some(Blow {
            mv: line.first()?,
            gain: if is_back_rank { Gain::BackRankMate(moves) } else { Gain::Mate(moves) },
        })
    }

    /// How the line wins material, however unsure that is.
    pub(super) fn material(line: &Forecast) -> Option<Blow> {
        let mv = line.first().filter(|_| line.gain > 0)?;
        let profit = exchange(line.start(), mv) - line.owed;
        let capture = Gain::of_capture(line.start(), mv).filter(|_| profit > 0);
        // A piece that simply falls needs no further story, but a pawn is often only the start of one.
        let gain = match capture {
            Some(capture) if mv.captured() > Some(Role::Pawn) => pinned_guard(line).unwrap_or(capture),
            _ if line.gain < CLEAR_GAIN => capture.unwrap_or(Gain::Material),
            _ => (tactic(line).or_else(|| promotion(line)).or_else(|| piece(line)))
                .unwrap_or(capture.unwrap_or(Gain::Material)),
        };
        Some(Blow { mv, gain })
    }
}

/// A piece that looks protected needs a word on why it is not.
fn pinned_guard(line: &Forecast) -> Option<Gain> {
    let mv = line.first()?;
    let looks_safe = crate::engine::exchange(line.start(), mv) <= 0;
    let mut tactics = motif::tactics(line.start(), &line.moves).into_iter();
    tactics.find(|tactic| looks_safe && matches!(tactic, Tactic::PinnedGuard { .. })).map(Gain::Tactic)
}

/// The tactic that the line springs at once. One that comes later depends too much on the defence.
fn tactic(line: &Forecast) -> Option<Gain> {
    // A pinned guard that only makes a trade even is not what wins.
    let is_trade = line.first().is_some_and(|mv| mv.is_capture() && exchange(line.start(), mv) == 0);
    let mut tactics = motif::tactics(line.start(), &line.moves).into_iter();
    let named = tactics.find(|tactic| !is_trade || !matches!(tactic, Tactic::PinnedGuard { .. }));
    named.or_else(|| combination::find(line.start(), &line.moves)).map(Gain::Tactic)
}

fn promotion(line: &Forecast) -> Option<Gain> {
    let own: Vec<Move> = line.moves.iter().copied().step_by(2).collect();
    let last = own.iter().position(|mv| mv.promotion().is_some())?;
    let runs = own[..=last].iter().filter(|mv| mv.role() == Role::Pawn).count();
    let square =
        own[..last].iter().rev().fold(own[last].from(), |at, mv| if mv.to() == at { mv.from() } else { at });
    (runs >= last).then_some(Gain::Promotion(Placed { role: Role::Pawn, square }))
}

/// The piece that the line's second move takes. It is named only if it was there for the taking already and the
/// first move leaves no time to save it, or if no defence at all keeps it.
fn piece(line: &Forecast) -> Option<Gain> {
    let victim = Placed::taken_by(*line.moves.get(2)?).filter(|victim| victim.role != Role::Pawn)?;
    let stood_there = Placed::on(line.start(), victim.square) == Some(victim)
        && falls_at(&line.moves, victim.square) == Some(2);
    let struck = &line.positions[1];
    let is_lost = match best_capture(line.start(), victim.square.into()) {
        Some(_) => struck.in_check() || line.moves[0].is_capture(),
        None => is_doomed(struck, victim.square),
    };
    (stood_there && is_lost).then_some(Gain::Piece(victim))
}
