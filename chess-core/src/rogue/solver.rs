//! The proof that a board can be won.

use std::collections::HashSet;

use super::board::Board;
use super::command::Command;
use super::position::Position;

/// Keeps dealing quick on a phone. A board that needs a wider search counts as unproved.
const MAX_POSITIONS: usize = 60_000;

struct Node {
    position: Position,
    turns: usize,
    /// The node before, and the command that led here.
    came_by: Option<(usize, Command)>,
}

impl Board {
    /// A shortest win without a strike or a boon, by breadth-first search. `None` if there is none, or if
    /// none turns up among the first 60,000 positions.
    pub fn solve(&self) -> Option<Vec<Command>> {
        self.solve_within(usize::MAX)
    }

    pub(super) fn solve_within(&self, max_turns: usize) -> Option<Vec<Command>> {
        let mut nodes = vec![Node { position: self.start, turns: 0, came_by: None }];
        let mut seen = HashSet::from([self.start.fingerprint()]);
        let mut index = 0;
        while index < nodes.len() && nodes.len() < MAX_POSITIONS && nodes[index].turns < max_turns {
            let turns = nodes[index].turns + 1;
            for (command, position) in nodes[index].position.safe_turns(self) {
                if seen.insert(position.fingerprint()) {
                    nodes.push(Node { position, turns, came_by: Some((index, command)) });
                    if position.is_won(self) {
                        return Some(route_to_last(&nodes));
                    }
                }
            }
            index += 1;
        }
        None
    }
}

fn route_to_last(nodes: &[Node]) -> Vec<Command> {
    let last = nodes.last().and_then(|node| node.came_by);
    let steps = std::iter::successors(last, |&(parent, _)| nodes[parent].came_by);
    let mut route: Vec<Command> = steps.map(|(_, command)| command).collect();
    route.reverse();
    route
}
