//! The exact search for par.
//!
//! Only a move without a capture costs a move, so the search runs in layers, one for each number of moves
//! left, from the most down. Two things keep it small, and neither can lose the best route:
//! - A state is dropped when the same square was reached with the same enemies remaining, no fewer moves,
//!   no fewer points and no shorter a streak.
//! - A state is dropped when even a ceiling on its score does not beat the best route found.

use super::distance::leaps_from;
use super::level::Level;
use super::play::{final_score, streak_bonus, value_of};
use crate::rules::{Bitboard, Square, attacks};

/// The remaining enemies, as one bit for each.
type Survivors = u16;

#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    survivors: Survivors,
    points: u16,
    square: Square,
    streak: u8,
}

/// The best arrival so far on one square with one set of survivors. Points are stored plus one, so that
/// zeroed memory means that there has been none.
type Record = [u16; 2];

/// What a set of survivors means for the knight, worked out when it is first met.
#[derive(Clone, Copy)]
struct Outlook {
    enemies: Bitboard,
    /// The points for taking them all, in the longest streaks that their squares could allow.
    most_points: u32,
    /// How many groups they form, where a streak cannot pass from one group to another.
    groups: u32,
}

struct Search {
    level: Level,
    squares: Vec<Square>,
    bit_on: [Survivors; 64],
    value_on: [u32; 64],
    outlooks: Vec<Option<Outlook>>,
    records: Vec<Record>,
    nodes: Vec<Node>,
    next_layer: Vec<u32>,
    moves_left: u32,
    /// The score, and the node from which the knight moves to the target.
    best: Option<(u32, u32)>,
}

/// A route with the highest score.
pub(super) fn best_route(level: &Level) -> Vec<Square> {
    let mut search = Search::new(*level);
    let mut layer = vec![0];
    while search.moves_left > 0 {
        for index in layer {
            if search.is_promising(index) {
                search.expand(index);
            }
        }
        layer = search.finish_layer();
    }
    search.route()
}

impl Search {
    fn new(level: Level) -> Self {
        let squares: Vec<Square> = level.enemies().into_iter().collect();
        let (mut bit_on, mut value_on) = ([0; 64], [0; 64]);
        for (bit, &square) in squares.iter().enumerate() {
            bit_on[square.index()] = 1 << bit;
            value_on[square.index()] = level.enemy_on(square).map_or(0, value_of);
        }
        let sets = 1_usize << squares.len();
        let survivors = (sets - 1) as Survivors;
        Self {
            level,
            squares,
            bit_on,
            value_on,
            outlooks: vec![None; sets],
            records: vec![[0; 2]; sets * 128],
            nodes: vec![Node { parent: 0, survivors, points: 0, square: level.start(), streak: 0 }],
            next_layer: Vec::new(),
            moves_left: level.moves(),
            best: None,
        }
    }

    /// Follows every streak from a node at once, and leaves other moves for the next layer.
    fn expand(&mut self, index: u32) {
        let node = self.nodes[index as usize];
        let enemies = self.outlook(node.survivors).enemies;
        for square in attacks::knight(node.square) {
            let captures = enemies.contains(square);
            let streak = if captures { node.streak + 1 } else { 0 };
            let gain = if captures { self.value_on[square.index()] + streak_bonus(streak.into()) } else { 0 };
            let remaining = enemies & !Bitboard::from(square);
            let penalty = u32::from(self.level.attackers(square, remaining).any());
            let points = (u32::from(node.points) + gain).saturating_sub(penalty);
            if square == self.level.target() {
                let score = final_score(points, self.moves_left - 1, remaining.len());
                if self.best.is_none_or(|(best, _)| score > best) {
                    self.best = Some((score, index));
                }
                continue;
            }
            let survivors = node.survivors & !self.bit_on[square.index()];
            match self.admit(Node { parent: index, survivors, points: points as u16, square, streak }) {
                Some(child) if captures => self.expand(child),
                Some(child) => self.next_layer.push(child),
                None => {}
            }
        }
    }

    /// Keeps the node unless an earlier one is at least as good.
    fn admit(&mut self, node: Node) -> Option<u32> {
        let arrival = [node.points + 1, node.streak.into()];
        let record = &mut self.records[record_slot(node)];
        if record[0] >= arrival[0] && record[1] >= arrival[1] {
            return None;
        }
        *record = arrival;
        self.nodes.push(node);
        Some(self.nodes.len() as u32 - 1)
    }

    fn finish_layer(&mut self) -> Vec<u32> {
        self.moves_left -= 1;
        let mut layer = std::mem::take(&mut self.next_layer);
        layer.retain(|&index| {
            let node = self.nodes[index as usize];
            self.records[record_slot(node)][0] == node.points + 1
        });
        layer
    }

    /// For a node with no streak. Leaving each group of enemies costs a move, the last to the target.
    fn is_promising(&mut self, index: u32) -> bool {
        let node = self.nodes[index as usize];
        let outlook = self.outlook(node.survivors);
        let points = u32::from(node.points) + outlook.most_points;
        let approach =
            u32::from(outlook.groups == 0 || (attacks::knight(node.square) & outlook.enemies).is_empty());
        let clean = final_score(points, self.moves_left.saturating_sub(outlook.groups + approach), 0);
        let ceiling = clean.max(points * (self.moves_left - 1));
        self.best.is_none_or(|(best, _)| ceiling > best)
    }

    fn outlook(&mut self, survivors: Survivors) -> Outlook {
        *self.outlooks[usize::from(survivors)].get_or_insert_with(|| {
            let survives = |square: &Square| survivors & self.bit_on[square.index()] != 0;
            Outlook::new(self.squares.iter().copied().filter(survives).collect(), &self.value_on)
        })
    }

    fn route(&self) -> Vec<Square> {
        let mut route = vec![self.level.target()];
        let mut index = self.best.map_or(0, |(_, index)| index);
        while index != 0 {
            let node = self.nodes[index as usize];
            route.push(node.square);
            index = node.parent;
        }
        route.reverse();
        route
    }
}

/// Captures are recorded a layer behind other moves, so the two must not share a record.
fn record_slot(node: Node) -> usize {
    (usize::from(node.survivors) * 2 + usize::from(node.streak > 0)) * 64 + node.square.index()
}

impl Outlook {
    fn new(enemies: Bitboard, value_on: &[u32; 64]) -> Self {
        let mut most_points = enemies.into_iter().map(|square| value_on[square.index()]).sum();
        let mut groups = 0;
        let mut ungrouped = enemies;
        while let Some(first) = ungrouped.first() {
            let mut frontier = Bitboard::from(first);
            let before = ungrouped.len();
            while frontier.any() {
                ungrouped &= !frontier;
                frontier = leaps_from(frontier) & ungrouped;
            }
            most_points += (1..=(before - ungrouped.len()) as u32).map(streak_bonus).sum::<u32>();
            groups += 1;
        }
        Self { enemies, most_points, groups }
    }
}
