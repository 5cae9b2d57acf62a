//! One move of a game beside the best other one, with the lines that follow each.

use super::assessment::Line;
use super::forecast::{CLEAR_GAIN, Forecast};
use super::geometry::officers;
use super::material::{best_capture, exchange, spoils};
use super::{Blow, Eval, Gain, Label, mates};
use crate::rules::{Bitboard, Color, Game, Move, Position};

/// By how much Win% a move must beat every other to be the only good one.
const ONLY_MOVE: f32 = 15.0;
/// A score that falls by less has got something for the material.
const WASTE_CENTIPAWNS: i32 = 100;
/// In a decided game, two scores that differ by less may swap places at the next depth.
const SURE_LEAD: i32 = 300;
/// A lead this large is a mate that the search has not reached.
const UNSEEN_MATE: i32 = 1500;
/// From this Win% for either side, the game is decided.
const DECIDED: f32 = 85.0;

pub(super) struct Case<'a> {
    pub game: &'a Game,
    pub index: usize,
    pub mv: Move,
    /// From the position after the move, so its gain is the opponent's.
    pub cost: Forecast,
    /// From the position before the move, starting with the other one.
    pub chance: Forecast,
}

impl<'a> Case<'a> {
    pub fn new(game: &'a Game, index: usize, after: Line, other: Line) -> Self {
        let (position, next) = (game.position_after(index), game.position_after(index + 1));
        let (cost, chance) = (Forecast::new(position, next, after), Forecast::new(position, position, other));
        Self { game, index, mv: game.moves()[index], cost, chance }
    }

    pub fn position(&self) -> &'a Position {
        self.game.position_after(self.index)
    }

    pub fn next(&self) -> &'a Position {
        self.game.position_after(self.index + 1)
    }

    pub fn mover(&self) -> Color {
        self.position().turn()
    }

    /// The Win% that the move loses, which is negative if every other move is worse.
    pub fn drop(&self) -> f32 {
        self.chance.eval.win_percent(self.mover()) - self.cost.eval.win_percent(self.mover())
    }

    /// The same in centipawns, which still count once the game is decided.
    pub fn centipawn_drop(&self) -> i32 {
        self.chance.eval.centipawns(self.mover()) - self.cost.eval.centipawns(self.mover())
    }

    /// How many pawns' worth the other line ends ahead of this one.
    pub fn material_difference(&self) -> i32 {
        self.chance.gain + self.cost.gain
    }

    /// Its label, if it gives up a forced mate or newly allows one. A slower or a quicker mate is neither.
    pub fn mate_label(&self) -> Option<Label> {
        let [before, after] = [&self.chance, &self.cost].map(|line| line.eval.centipawns(self.mover()));
        let is_same_end = before.min(after) >= UNSEEN_MATE || before.max(after) <= -UNSEEN_MATE;
        Label::of_mates(self.chance.eval, self.cost.eval, self.mover()).filter(|_| !is_same_end)
    }

    pub fn changes_mate(&self) -> bool {
        self.mate_label().is_some()
    }

    pub fn is_decided(&self) -> bool {
        Color::ALL.iter().any(|&side| self.chance.eval.win_percent(side) >= DECIDED)
    }

    pub fn wastes_material(&self) -> bool {
        self.centipawn_drop() >= WASTE_CENTIPAWNS && self.material_difference() >= CLEAR_GAIN
    }

    /// The capture that wins a piece which the other move would have kept, on the face of it.
    fn offered_piece(&self) -> Option<Move> {
        self.offered_unlike(self.chance.first()?)
    }

    /// The capture that wins a piece which some move would have kept, on the face of it.
    pub fn piece_left(&self) -> Option<Move> {
        best_capture(self.next(), officers(self.next(), self.mover()))?;
        self.position().legal_moves().into_iter().find_map(|other| self.offered_unlike(other))
    }

    fn offered_unlike(&self, other: Move) -> Option<Move> {
        let loss = |mv: Move| {
            let next = self.position().after(mv);
            best_capture(&next, officers(&next, self.mover())).map(|(reply, won)| (reply, won - spoils(mv)))
        };
        let (reply, lost) = loss(self.mv).filter(|&(_, lost)| lost >= CLEAR_GAIN)?;
        (lost - loss(other).map_or(0, |(_, lost)| lost.max(0)) >= CLEAR_GAIN).then_some(reply)
    }

    /// In a decided game, the capture of a piece that some move would have kept, unless this one is clearly best.
    pub fn loose_piece(&self) -> Option<Blow> {
        let is_clearly_best = match self.cost.eval.mate_for(self.mover()) {
            Some(_) => self.centipawn_drop() <= 0,
            None => self.centipawn_drop() < -SURE_LEAD,
        };
        if is_clearly_best || !self.is_decided() {
            return None;
        }
        let mv = self.piece_left()?;
        Some(Blow { mv, gain: Gain::of_capture(self.next(), mv)? })
    }

    /// The offered piece, unless the lines and the score show that it is a sacrifice.
    pub fn dropped_piece(&self) -> Option<Move> {
        let reply =
            self.offered_piece().filter(|&reply| mates::quickest(&self.next().after(reply)).is_none())?;
        let is_lost = if matches!(self.cost.eval, Eval::Mate { .. }) {
            // With a mate ahead, the engine does not care what is taken on the way.
            self.centipawn_drop() > 0
        } else {
            // In a decided game the score hardly feels a piece, so it is for the move to show that it gains.
            let least_drop = if self.is_decided() { -WASTE_CENTIPAWNS } else { WASTE_CENTIPAWNS };
            self.cost.gain.min(self.material_difference()) >= CLEAR_GAIN
                && self.centipawn_drop() >= least_drop
        };
        is_lost.then_some(reply)
    }

    /// Whether the other move makes the same capture with another piece.
    pub fn takes_with_other_piece(&self) -> bool {
        let is_same = |other: Move| {
            other.captured_square() == self.mv.captured_square() && other.from() != self.mv.from()
        };
        self.mv.is_capture() && self.chance.first().is_some_and(is_same)
    }

    /// Whether a short mate or a piece for the taking accounts for the loss.
    pub fn has_plain_cause(&self) -> bool {
        [&self.cost, &self.chance].into_iter().filter_map(Blow::of).any(|blow| match blow.gain {
            Gain::Capture(victim, _) => {
                victim.role.points() >= CLEAR_GAIN && self.material_difference() >= CLEAR_GAIN
            }
            gain => gain.mate().is_some_and(|moves| moves <= mates::SHORT),
        })
    }

    /// Whether it is the only good move, and not one that anyone would play.
    pub fn is_find(&self) -> bool {
        let position = self.position();
        let takes = self.mv.is_capture() && exchange(position, self.mv) >= 0;
        let defends = || {
            let at_stake = if -self.cost.gain >= CLEAR_GAIN { self.mv.from().into() } else { Bitboard::FULL };
            position.passed().is_none_or(|passed| best_capture(&passed, at_stake).is_some())
        };
        -self.drop() >= ONLY_MOVE
            && !takes
            && self.mv.promotion().is_none()
            && !self.next().is_checkmate()
            && !defends()
    }
}
