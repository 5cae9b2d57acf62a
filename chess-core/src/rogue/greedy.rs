//! A player who never thinks ahead: the yardstick for whether a board needs thought.

use std::collections::HashSet;

use super::board::Board;
use super::position::Position;
use super::terrain::Distances;

/// How a greedy player's attempt at a board ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GreedyOutcome {
    /// It reaches the gate unhurt.
    Wins,
    /// It is left with no safe move.
    Trapped,
    /// It goes round in circles.
    Stalls,
}

impl Board {
    /// Plays the board by following the shortest path over squares that are safe now, and looks no further.
    /// Where there is no such path, it takes the safe move that ends nearest to its goal.
    pub fn play_greedily(&self) -> GreedyOutcome {
        let mut position = self.start;
        let mut seen = HashSet::new();
        while !position.is_won(self) {
            if !seen.insert(position.fingerprint()) {
                return GreedyOutcome::Stalls;
            }
            match self.greedy_turn(position) {
                Some(next) => position = next,
                None => return GreedyOutcome::Trapped,
            }
        }
        GreedyOutcome::Wins
    }

    fn greedy_turn(&self, position: Position) -> Option<Position> {
        let goal = if position.has_key { self.gate } else { self.key };
        let floor = position.floor(self);
        let in_the_way = position.foe_cells() - position.pawn_moves(self);
        let safe_path = Distances::on_foot(goal, floor - position.attacked(self) - in_the_way);
        let any_path = Distances::on_foot(goal, floor);
        let remoteness = |next: &Position| {
            [&safe_path, &any_path].map(|distances| distances.get(next.pawn).unwrap_or(u8::MAX))
        };
        position.safe_turns(self).map(|(_, next)| next).min_by_key(remoteness)
    }
}
