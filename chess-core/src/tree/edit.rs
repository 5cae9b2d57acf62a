//! Adding, promoting and deleting moves. Whatever is allowed can be written as PGN and read again.

use super::{Entry, MAX_DEPTH, MAX_MOVES, MAX_NESTING, Node, NodeId, Notes, Tree, TreeError};
use crate::rules::{Game, Move, Position};

impl Tree {
    /// A game as a main line, with its end current.
    ///
    /// # Errors
    /// If it is too long.
    pub fn of_game(game: &Game) -> Result<Tree, TreeError> {
        let mut tree = Tree::new(game.start().clone());
        for (&mv, position) in game.moves().iter().zip(&game.positions()[1..]) {
            tree.current = tree.add(tree.current, Some(mv), position.clone())?;
        }
        Ok(tree)
    }

    /// Plays a move from the current node and goes there. A move that is new becomes its last variation.
    ///
    /// # Errors
    /// If the move is not legal, or the tree is at a limit.
    pub fn play(&mut self, mv: Move) -> Result<NodeId, TreeError> {
        let here = self.at(self.current);
        let starts_variation = !here.children.is_empty();
        self.current = match here.children.iter().find(|&&child| self.at(child).mv == Some(mv)) {
            Some(&known) => known,
            None if !here.position.legal_moves().contains(&mv) => return Err(TreeError::Illegal),
            None if starts_variation && self.nesting(self.current) >= MAX_NESTING => {
                return Err(TreeError::TooNested);
            }
            None => self.add(self.current, Some(mv), here.position.after(mv))?,
        };
        Ok(self.current)
    }

    /// The notes on a node, to change them. `None` if it has been deleted.
    pub fn notes_mut(&mut self, id: NodeId) -> Option<&mut Notes> {
        self.nodes.get_mut(&id).map(|node| &mut node.notes)
    }

    /// How many variations deep a node lies: 0 on the main line.
    pub fn nesting(&self, id: NodeId) -> usize {
        self.branchings(id).len()
    }

    /// Puts the variation that holds a node in place of the line that it branches from.
    ///
    /// # Errors
    /// If there is no such move, or the line that gives way would be nested too deep.
    pub fn promote(&mut self, id: NodeId) -> Result<(), TreeError> {
        let innermost = self.branchings(id).pop();
        self.put_first(id, innermost.as_slice())
    }

    /// Makes the line through a node the main line.
    ///
    /// # Errors
    /// As for [`Tree::promote`].
    pub fn make_main_line(&mut self, id: NodeId) -> Result<(), TreeError> {
        self.put_first(id, &self.branchings(id))
    }

    /// Deletes a move and all that follows it. If the current node goes too, the one before the move is current.
    ///
    /// # Errors
    /// If there is no such move.
    pub fn delete(&mut self, id: NodeId) -> Result<(), TreeError> {
        let parent = self.node(id).and_then(Node::parent).ok_or(TreeError::NoSuchMove)?;
        self.children_mut(parent).retain(|&child| child != id);
        let mut doomed = vec![id];
        while let Some(id) = doomed.pop() {
            doomed.extend(self.nodes.remove(&id).into_iter().flat_map(|node| node.children));
        }
        if self.node(self.current).is_none() {
            self.current = parent;
        }
        Ok(())
    }

    /// The caller vouches for the move and for its nesting.
    pub(crate) fn add(
        &mut self,
        parent: NodeId,
        mv: Option<Move>,
        position: Position,
    ) -> Result<NodeId, TreeError> {
        let (id, ply) = (NodeId(self.next_id), self.at(parent).ply + 1);
        if ply > MAX_DEPTH {
            return Err(TreeError::TooLong);
        }
        if self.nodes.len() > MAX_MOVES {
            return Err(TreeError::TooLarge);
        }
        self.next_id += 1;
        self.children_mut(parent).push(id);
        let (children, notes) = Default::default();
        self.nodes.insert(id, Node { parent: Some(parent), mv, position, ply, children, notes });
        Ok(id)
    }

    /// The first move of each variation that holds a node, outermost first.
    fn branchings(&self, id: NodeId) -> Vec<NodeId> {
        let ancestry = self.node(id).map(|_| self.ancestry(id)).unwrap_or_default();
        ancestry
            .into_iter()
            .filter(|&id| self.among_siblings(id).is_some_and(|(_, place)| place > 0))
            .collect()
    }

    fn put_first(&mut self, id: NodeId, branchings: &[NodeId]) -> Result<(), TreeError> {
        self.node(id).and_then(Node::parent).ok_or(TreeError::NoSuchMove)?;
        let places: Vec<_> = branchings
            .iter()
            .filter_map(|&id| Some((self.at(id).parent?, self.among_siblings(id)?.1)))
            .collect();
        places.iter().for_each(|&(parent, place)| self.children_mut(parent)[..=place].rotate_right(1));
        let mut open = 0;
        let is_too_nested = self.outline().into_iter().any(|entry| {
            open = open + usize::from(entry == Entry::Open) - usize::from(entry == Entry::Close);
            open > MAX_NESTING
        });
        if is_too_nested {
            places.iter().for_each(|&(parent, place)| self.children_mut(parent)[..=place].rotate_left(1));
            return Err(TreeError::TooNested);
        }
        Ok(())
    }

    fn children_mut(&mut self, id: NodeId) -> &mut Vec<NodeId> {
        &mut self.nodes.get_mut(&id).expect("a parent outlives its children").children
    }
}
