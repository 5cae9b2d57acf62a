//! The rules of a level.

use std::fmt;

use super::distance::Distances;
use super::level::Level;
use crate::rules::{Bitboard, Role, Square, attacks};

/// A level being played. It is `Copy`, so a move can be tried on a copy to see what it would bring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ride {
    level: Level,
    knight: Square,
    enemies: Bitboard,
    points: u32,
    moves_left: u32,
    streak: u32,
}

/// What one move brought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hop {
    /// The enemy taken. A capture also wins the move back.
    pub captured: Option<Role>,
    /// The captures in a row, this one included.
    pub streak: u32,
    /// The points for the enemy itself.
    pub value: u32,
    /// The points for the streak.
    pub bonus: u32,
    /// The enemies that attack the square landed on.
    pub attackers: Bitboard,
    /// The point lost to them, or 0 if there is no attacker or no point to lose.
    pub penalty: u32,
}

/// Whether a level is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The knight has moves left.
    Riding,
    /// The knight is on the target, with this score.
    Arrived(u32),
    /// The moves ran out first, which ends the run.
    OutOfMoves,
}

/// Why a move was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The square is not a knight's move from this one.
    NotAKnightMove(Square),
    /// The knight is already on the target.
    Arrived,
    /// No moves are left.
    OutOfMoves,
}

/// Why a route has no score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RouteError {
    /// The move with this number, counted from 1, cannot be played to this square.
    Refused(usize, Square, Refusal),
    /// The route ends on this square, short of the target.
    Unfinished(Square),
}

impl Ride {
    /// The level before its first move.
    pub fn new(level: Level) -> Self {
        let (knight, enemies) = (level.start(), level.enemies());
        Self { level, knight, enemies, points: 0, moves_left: level.moves(), streak: 0 }
    }

    /// Moves the knight.
    pub fn play(&mut self, to: Square) -> Result<Hop, Refusal> {
        match self.status() {
            Status::Arrived(_) => return Err(Refusal::Arrived),
            Status::OutOfMoves => return Err(Refusal::OutOfMoves),
            Status::Riding if !self.destinations().contains(to) => {
                return Err(Refusal::NotAKnightMove(self.knight));
            }
            Status::Riding => self.knight = to,
        }
        let captured = self.enemy_on(to);
        self.enemies &= !Bitboard::from(to);
        self.moves_left -= u32::from(captured.is_none());
        self.streak = if captured.is_some() { self.streak + 1 } else { 0 };
        let (value, bonus) = (captured.map_or(0, value_of), streak_bonus(self.streak));
        self.points += value + bonus;
        let attackers = self.attackers(to);
        let penalty = u32::from(attackers.any()).min(self.points);
        self.points -= penalty;
        Ok(Hop { captured, streak: self.streak, value, bonus, attackers, penalty })
    }

    /// Whether the level is over.
    pub fn status(&self) -> Status {
        if self.knight == self.level.target() {
            Status::Arrived(final_score(self.points, self.moves_left, self.enemies.len()))
        } else if self.moves_left == 0 {
            Status::OutOfMoves
        } else {
            Status::Riding
        }
    }

    /// The level as it began.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Where the knight stands.
    pub fn knight(&self) -> Square {
        self.knight
    }

    /// Where it may go.
    pub fn destinations(&self) -> Bitboard {
        if self.status() == Status::Riding { attacks::knight(self.knight) } else { Bitboard::EMPTY }
    }

    /// The enemies that remain.
    pub fn enemies(&self) -> Bitboard {
        self.enemies
    }

    /// The enemy that remains on a square.
    pub fn enemy_on(&self, square: Square) -> Option<Role> {
        self.level.enemy_on(square).filter(|_| self.enemies.contains(square))
    }

    /// The enemies that would attack the knight on a square.
    pub fn attackers(&self, square: Square) -> Bitboard {
        self.level.attackers(square, self.enemies)
    }

    /// The points so far.
    pub fn points(&self) -> u32 {
        self.points
    }

    /// The moves that remain.
    pub fn moves_left(&self) -> u32 {
        self.moves_left
    }

    /// The captures in a row so far.
    pub fn streak(&self) -> u32 {
        self.streak
    }

    /// The fewest knight's moves to the target, counting captures like any other.
    pub fn moves_to_target(&self) -> u32 {
        Distances::new(self.level.target().into(), Bitboard::EMPTY).get(self.knight)
    }

    /// Whether any route still reaches the target, counting the moves that captures win back.
    pub fn can_arrive(&self) -> bool {
        self.moves_to_target() <= self.moves_left || self.successors().any(|next| next.can_arrive())
    }

    pub(super) fn after(mut self, to: Square) -> Option<Self> {
        self.play(to).ok().map(|_| self)
    }

    pub(super) fn successors(self) -> impl Iterator<Item = Self> {
        self.destinations().into_iter().filter_map(move |to| self.after(to))
    }
}

impl Level {
    /// The score of a route that ends on the target.
    pub fn score(&self, route: &[Square]) -> Result<u32, RouteError> {
        let mut ride = Ride::new(*self);
        for (index, &square) in route.iter().enumerate() {
            ride.play(square).map_err(|refusal| RouteError::Refused(index + 1, square, refusal))?;
        }
        match ride.status() {
            Status::Arrived(score) => Ok(score),
            _ => Err(RouteError::Unfinished(ride.knight)),
        }
    }
}

pub(super) fn value_of(role: Role) -> u32 {
    role.points().unsigned_abs()
}

pub(super) fn streak_bonus(streak: u32) -> u32 {
    if streak >= 2 { streak } else { 0 }
}

pub(super) fn final_score(points: u32, moves_left: u32, enemies_left: usize) -> u32 {
    points * moves_left * if enemies_left == 0 { 2 } else { 1 }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAKnightMove(from) => write!(f, "that is not a knight's move from {from}"),
            Self::Arrived => f.write_str("the level ended when the knight reached the target"),
            Self::OutOfMoves => f.write_str("no moves are left"),
        }
    }
}

impl fmt::Display for RouteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused(number, square, refusal) => write!(f, "move {number}, to {square}: {refusal}"),
            Self::Unfinished(square) => write!(f, "the route ends on {square}, short of the target"),
        }
    }
}

impl std::error::Error for Refusal {}

impl std::error::Error for RouteError {}
