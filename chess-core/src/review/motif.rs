//! Recognises tactics. A pattern counts only when the line goes on to profit from it.

use std::fmt;

use super::material::exchange;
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

/// The tactics that the first move of `line` springs.
pub(crate) fn motifs(position: &Position, line: &[Move]) -> Vec<Motif> {
    let Some(&blow) = line.first() else { return Vec::new() };
    let harvest = line.get(2).copied().filter(|mv| mv.is_capture());
    let tactic =
        Tactic { before: position, after: position.after(blow), blow, reply: line.get(1).copied(), harvest };
    let found = [
        (Motif::DiscoveredAttack, tactic.discovers()),
        (Motif::Fork, tactic.forks()),
        (Motif::Skewer, tactic.skewers()),
        (Motif::Pin, tactic.wins_pinned_piece() || tactic.ignores_pinned_defender()),
    ];
    found.into_iter().filter_map(|(motif, is_there)| is_there.then_some(motif)).collect()
}

/// Whether a move takes a piece, not a pawn, that cannot be taken back.
pub(crate) fn takes_free_piece(position: &Position, mv: Move) -> bool {
    mv.captured().is_some_and(|role| role != Role::Pawn)
        && position.after(mv).attackers(mv.to(), !position.turn()).is_empty()
}

struct Tactic<'a> {
    before: &'a Position,
    after: Position,
    blow: Move,
    reply: Option<Move>,
    /// The attacker's next move, if it captures.
    harvest: Option<Move>,
}

impl Tactic<'_> {
    fn attacker(&self) -> Color {
        self.before.turn()
    }

    fn forks(&self) -> bool {
        let from = self.blow.to();
        let victims = reach(&self.after, from) & self.after.by_color(!self.attacker());
        let targets: Bitboard = victims.into_iter().filter(|&target| self.threatens(from, target)).collect();
        let collects = self.harvest.is_some_and(|mv| mv.from() == from && targets.contains(mv.to()));
        targets.len() >= 2 && collects
    }

    fn skewers(&self) -> bool {
        let (Some(reply), Some(harvest)) = (self.reply, self.harvest) else { return false };
        harvest.from() == self.blow.to()
            && self.after.by_color(!self.attacker()).contains(harvest.to())
            && behind(&self.after, self.blow.to(), reply.from()) == Some(harvest.to())
            && worth(&self.after, reply.from()) > worth(&self.after, harvest.to())
            && harvest.captured() != Some(Role::Pawn)
    }

    fn discovers(&self) -> bool {
        let uncovered = |slider: Square, target: Square| {
            slider != self.blow.to()
                && target != self.blow.to()
                && attacks::between(slider, target).contains(self.blow.from())
                && reach(&self.after, slider).contains(target)
        };
        let king = self.after.king(!self.attacker());
        if self.after.checkers().into_iter().any(|checker| uncovered(checker, king)) {
            return true;
        }
        self.harvest.is_some_and(|mv| uncovered(mv.from(), mv.to()) && self.threatens(mv.from(), mv.to()))
    }

    /// The blow pins a piece or attacks a pinned one, and then it, or what it shields, falls.
    fn wins_pinned_piece(&self) -> bool {
        let (Some(reply), Some(harvest)) = (self.reply, self.harvest) else { return false };
        self.pins().any(|(pinner, pinned, shielded)| {
            let is_new = pinner == self.blow.to() || reach(&self.after, self.blow.to()).contains(pinned);
            let falls = if reply.from() == pinned {
                (reply.to() == pinner && harvest.to() == pinner && self.blow.to() == pinner)
                    || (harvest.from(), harvest.to()) == (pinner, shielded)
            } else {
                harvest.to() == pinned
            };
            is_new && falls && self.after.role_at(pinned) != Some(Role::Pawn)
        })
    }

    /// The blow lands on a square that only looks defended.
    fn ignores_pinned_defender(&self) -> bool {
        let square = self.blow.to();
        let pinned = self.after.attackers(square, !self.attacker()) & self.after.pinned(!self.attacker());
        let king = self.after.king(!self.attacker());
        let is_stuck = |defender: Square| !attacks::between(king, square).contains(defender);
        (self.blow.is_capture() || self.after.in_check())
            && pinned.into_iter().any(is_stuck)
            && exchange(self.before, self.blow) >= 0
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

fn worth(position: &Position, square: Square) -> i32 {
    position.role_at(square).map_or(0, |role| if role == Role::King { 100 } else { role.points() })
}

fn reach(position: &Position, from: Square) -> Bitboard {
    position.piece_at(from).map_or(Bitboard::EMPTY, |piece| attacks::of(piece, from, position.occupied()))
}

/// The piece that the one on `from` would attack if `front` were lifted.
fn behind(position: &Position, from: Square, front: Square) -> Option<Square> {
    let through = attacks::of(position.piece_at(from)?, from, position.occupied() & !Bitboard::from(front));
    (through & !reach(position, from) & position.occupied()).first()
}
