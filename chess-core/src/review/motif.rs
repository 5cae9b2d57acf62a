//! Recognises tactics. A pattern counts only when the line goes on to profit from it.

use std::fmt;

use super::geometry::{behind, reach, worth};
use super::material::exchange;
use super::{Placed, Tactic};
use crate::rules::{Bitboard, Color, Move, Position, Role, Square, attacks};

/// A kind of tactic. It displays as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motif {
    /// One piece attacks two.
    Fork,
    /// A piece cannot leave a line without exposing a greater one.
    Pin,
    /// A piece must leave a line, and exposes a lesser one.
    Skewer,
    /// A move uncovers another piece's attack.
    DiscoveredAttack,
}

impl fmt::Display for Motif {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Fork => "fork",
            Self::Pin => "pin",
            Self::Skewer => "skewer",
            Self::DiscoveredAttack => "discovered attack",
        })
    }
}

/// The kinds of tactic that the first move of `line` springs.
pub(crate) fn motifs(position: &Position, line: &[Move]) -> Vec<Motif> {
    let mut motifs: Vec<_> = tactics(position, line).into_iter().filter_map(Tactic::motif).collect();
    motifs.dedup();
    motifs
}

/// The forks, pins, skewers and discovered attacks that the first move of `line` springs.
pub(super) fn tactics(position: &Position, line: &[Move]) -> Vec<Tactic> {
    let Some(&blow) = line.first() else { return Vec::new() };
    let harvest = line.get(2).copied().filter(|mv| mv.is_capture());
    let strike =
        Strike { before: position, after: position.after(blow), blow, reply: line.get(1).copied(), harvest };
    let found = [strike.discovery(), strike.fork(), strike.skewer(), strike.pin(), strike.pinned_guard()];
    found.into_iter().flatten().collect()
}

/// Whether a move takes a piece, not a pawn, that cannot be taken back.
pub(crate) fn takes_free_piece(position: &Position, mv: Move) -> bool {
    mv.captured().is_some_and(|role| role != Role::Pawn)
        && position.after(mv).attackers(mv.to(), !position.turn()).is_empty()
}

struct Strike<'a> {
    before: &'a Position,
    after: Position,
    blow: Move,
    reply: Option<Move>,
    /// The attacker's next move, if it captures.
    harvest: Option<Move>,
}

impl Strike<'_> {
    fn attacker(&self) -> Color {
        self.before.turn()
    }

    fn on(&self, square: Square) -> Option<Placed> {
        Placed::on(&self.after, square)
    }

    fn fork(&self) -> Option<Tactic> {
        let from = self.blow.to();
        let victims = reach(&self.after, from) & self.after.by_color(!self.attacker());
        let targets: Bitboard = victims.into_iter().filter(|&target| self.threatens(from, target)).collect();
        let prize = self.harvest.filter(|mv| mv.from() == from && targets.contains(mv.to()))?.to();
        let other = (targets - prize).into_iter().max_by_key(|&target| worth(&self.after, target))?;
        Some(Tactic::Fork { by: self.on(from)?, targets: [self.on(other)?, self.on(prize)?] })
    }

    fn skewer(&self) -> Option<Tactic> {
        let (reply, harvest) = (self.reply?, self.harvest?);
        let skewers = harvest.from() == self.blow.to()
            && self.after.by_color(!self.attacker()).contains(harvest.to())
            && behind(&self.after, self.blow.to(), reply.from()) == Some(harvest.to())
            && worth(&self.after, reply.from()) > worth(&self.after, harvest.to())
            && harvest.captured() != Some(Role::Pawn);
        let (by, front) = (self.on(self.blow.to())?, self.on(reply.from())?);
        skewers.then_some(Tactic::Skewer { by, front, behind: self.on(harvest.to())? })
    }

    fn discovery(&self) -> Option<Tactic> {
        let uncovered = |&(slider, target): &(Square, Square)| {
            slider != self.blow.to()
                && target != self.blow.to()
                && attacks::between(slider, target).contains(self.blow.from())
                && reach(&self.after, slider).contains(target)
        };
        let king = self.after.king(!self.attacker());
        let checks = self.after.checkers().into_iter().map(|checker| (checker, king));
        // Taking back on a square that the reply has only just reached uncovers no attack.
        let harvest = self.harvest.filter(|mv| self.reply.is_none_or(|reply| reply.to() != mv.to()));
        let capture = harvest.map(|mv| (mv.from(), mv.to())).filter(|&(from, to)| self.threatens(from, to));
        let (slider, target) = checks.chain(capture).find(uncovered)?;
        Some(Tactic::Discovered { by: self.on(slider)?, target: self.on(target)? })
    }

    /// The blow pins a piece or attacks a pinned one, and then it, or what it shields, falls.
    fn pin(&self) -> Option<Tactic> {
        let (reply, harvest) = (self.reply?, self.harvest?);
        let (pinner, pinned, shielded) = self.pins().find(|&(pinner, pinned, shielded)| {
            let is_new = pinner == self.blow.to() || reach(&self.after, self.blow.to()).contains(pinned);
            let falls = if reply.from() == pinned {
                (reply.to() == pinner && harvest.to() == pinner && self.blow.to() == pinner)
                    || (harvest.from(), harvest.to()) == (pinner, shielded)
            } else {
                harvest.to() == pinned
            };
            is_new && falls && self.after.role_at(pinned) != Some(Role::Pawn)
        })?;
        Some(Tactic::Pin { by: self.on(pinner)?, pinned: self.on(pinned)?, behind: self.on(shielded)? })
    }

    /// The blow lands on a square that only looks defended.
    fn pinned_guard(&self) -> Option<Tactic> {
        let square = self.blow.to();
        let pinned = self.after.attackers(square, !self.attacker()) & self.after.pinned(!self.attacker());
        let king = self.after.king(!self.attacker());
        let guard = pinned.into_iter().find(|&guard| !attacks::between(king, square).contains(guard))?;
        let pinner = self.pins().find(|&(_, pinned, shielded)| (pinned, shielded) == (guard, king))?.0;
        let pays = (self.blow.is_capture() || self.after.in_check()) && exchange(self.before, self.blow) >= 0;
        pays.then_some(Tactic::PinnedGuard {
            by: self.on(pinner)?,
            guard: self.on(guard)?,
            king: self.on(king)?,
        })
    }

    /// Each of the attacker's pins after the blow: the pinner, the pinned piece, and what it shields.
    fn pins(&self) -> impl Iterator<Item = (Square, Square, Square)> + '_ {
        let (position, theirs) = (&self.after, self.after.by_color(!self.attacker()));
        position.by_color(self.attacker()).into_iter().flat_map(move |pinner| {
            (reach(position, pinner) & theirs).into_iter().filter_map(move |pinned| {
                let shielded = behind(position, pinner, pinned).filter(|&square| theirs.contains(square))?;
                let matters =
                    worth(position, shielded) > worth(position, pinned).max(worth(position, pinner));
                matters.then_some((pinner, pinned, shielded))
            })
        })
    }

    /// Whether an attack on a piece, not a pawn, has to be answered.
    fn threatens(&self, from: Square, target: Square) -> bool {
        let defenders = self.after.attackers(target, !self.attacker());
        let is_outnumbered = defenders.len() < self.after.attackers(target, self.attacker()).len();
        self.after.role_at(target) != Some(Role::Pawn)
            && (worth(&self.after, target) > worth(&self.after, from) || is_outnumbered)
    }
}
