//! A game with variations and notes, as the analysis board edits it and PGN holds it.
//!
//! ```
//! use chess_core::notation::san;
//! use chess_core::tree::Tree;
//!
//! let mut tree = Tree::default();
//! for text in ["e4", "d4"] {
//!     tree.go_to(Tree::ROOT);
//!     tree.play(san::read(tree.position(), text).unwrap()).unwrap();
//! }
//! tree.promote(tree.current()).unwrap();
//! assert_eq!(tree.main_line().moves()[0].to_string(), "d2d4");
//! ```
//!
//! Nothing here recurses, so no tree can overflow the stack.

mod edit;
mod error;
mod notes;
mod outline;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use crate::rules::{Game, Move, Position};
pub use error::{MAX_DEPTH, MAX_MOVES, MAX_NESTING, TreeError};
pub use notes::{Brush, Notes, Shape};
pub use outline::Entry;

/// Names a node for as long as it is in its tree. No later node gets the same id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(u64);

/// A position, and the move that led to it.
#[derive(Clone, Debug)]
pub struct Node {
    parent: Option<NodeId>,
    mv: Option<Move>,
    position: Position,
    ply: usize,
    children: Vec<NodeId>,
    notes: Notes,
}

impl Node {
    /// `None` at the root.
    pub fn parent(&self) -> Option<NodeId> {
        self.parent
    }

    /// `None` at the root, and for a null move from a PGN file.
    pub fn mv(&self) -> Option<Move> {
        self.mv
    }

    /// The position after the move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The main continuation first, and then its variations.
    pub fn children(&self) -> &[NodeId] {
        &self.children
    }

    /// What has been written and drawn here.
    pub fn notes(&self) -> &Notes {
        &self.notes
    }
}

/// A tree of moves, with one node that is current. The default has the usual start and no moves.
#[derive(Clone, Debug)]
pub struct Tree {
    nodes: BTreeMap<NodeId, Node>,
    current: NodeId,
    next_id: u64,
}

impl Default for Tree {
    fn default() -> Tree {
        Tree::new(Position::default())
    }
}

impl Tree {
    /// The starting position's node.
    pub const ROOT: NodeId = NodeId(0);

    /// A tree with no moves yet.
    pub fn new(start: Position) -> Tree {
        let root = Node {
            parent: None,
            mv: None,
            position: start,
            ply: 0,
            children: Vec::new(),
            notes: Notes::default(),
        };
        Tree { nodes: BTreeMap::from([(Tree::ROOT, root)]), current: Tree::ROOT, next_id: 1 }
    }

    /// `None` if it has been deleted.
    pub fn node(&self, id: NodeId) -> Option<&Node> {
        self.nodes.get(&id)
    }

    /// The node on the board.
    pub fn current(&self) -> NodeId {
        self.current
    }

    /// The position on the board.
    pub fn position(&self) -> &Position {
        &self.at(self.current).position
    }

    /// Goes to a node. Like the other ways to move about, it returns whether there was one.
    pub fn go_to(&mut self, id: NodeId) -> bool {
        self.nodes.contains_key(&id).then(|| self.current = id).is_some()
    }

    /// Goes back one move.
    pub fn back(&mut self) -> bool {
        self.at(self.current).parent.is_some_and(|parent| self.go_to(parent))
    }

    /// Goes on by the main continuation.
    pub fn forward(&mut self) -> bool {
        self.at(self.current).children.first().copied().is_some_and(|child| self.go_to(child))
    }

    /// Which child to take at each step from the root to the current node. Unlike an id, it survives a save as PGN.
    pub fn path(&self) -> Vec<usize> {
        self.ancestry(self.current).into_iter().filter_map(|id| Some(self.among_siblings(id)?.1)).collect()
    }

    /// Goes as far along a [`Tree::path`] as the tree does.
    pub fn follow(&mut self, path: &[usize]) {
        self.current = Tree::ROOT;
        for &place in path {
            let Some(&child) = self.at(self.current).children.get(place) else { return };
            self.current = child;
        }
    }

    /// The game that leads to the current node, from its last null move if it has one.
    pub fn game(&self) -> Game {
        let nodes: Vec<_> = self.ancestry(self.current).into_iter().map(|id| self.at(id)).collect();
        let start = nodes.iter().rposition(|node| node.mv.is_none()).unwrap_or(0);
        replay(nodes[start], nodes[start + 1..].iter().copied())
    }

    /// The main line, up to its first null move if it has one.
    pub fn main_line(&self) -> Game {
        replay(self.at(Tree::ROOT), self.main_nodes().skip(1))
    }

    /// From the root on.
    pub(crate) fn main_nodes(&self) -> impl Iterator<Item = &Node> {
        std::iter::successors(Some(self.at(Tree::ROOT)), |node| Some(self.at(*node.children.first()?)))
    }

    pub(crate) fn at(&self, id: NodeId) -> &Node {
        &self.nodes[&id]
    }

    /// From the root to `id`.
    fn ancestry(&self, id: NodeId) -> Vec<NodeId> {
        let mut ids: Vec<_> = std::iter::successors(Some(id), |&id| self.at(id).parent).collect();
        ids.reverse();
        ids
    }

    /// The children of a node's parent, and its place among them.
    fn among_siblings(&self, id: NodeId) -> Option<(&[NodeId], usize)> {
        let siblings = &self.at(self.node(id)?.parent?).children;
        Some((siblings, siblings.iter().position(|&sibling| sibling == id)?))
    }
}

fn replay<'a>(start: &Node, nodes: impl Iterator<Item = &'a Node>) -> Game {
    let mut game = Game::new(start.position.clone());
    for mv in nodes.map_while(|node| node.mv) {
        game.play_on(mv).expect("a tree holds only legal moves");
    }
    game
}
