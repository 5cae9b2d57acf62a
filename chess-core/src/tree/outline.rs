//! A tree laid out flat, in the order that it is read.

use super::{NodeId, Tree};

/// One item of a tree's outline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// A move.
    Move(NodeId),
    /// A variation begins. It is an alternative to the last move at this level.
    Open,
    /// It ends.
    Close,
}

enum Work {
    Put(Entry),
    Continue(NodeId),
}

impl Tree {
    /// Every move in PGN's order: a move, then each of its alternatives in full, then what follows it.
    pub fn outline(&self) -> Vec<Entry> {
        let (mut entries, mut stack) = (Vec::new(), vec![Work::Continue(Tree::ROOT)]);
        while let Some(work) = stack.pop() {
            match work {
                Work::Put(entry) => entries.push(entry),
                Work::Continue(id) => {
                    let Some((&main, others)) = self.at(id).children.split_first() else { continue };
                    entries.push(Entry::Move(main));
                    stack.push(Work::Continue(main));
                    for &other in others.iter().rev() {
                        let put = Work::Put;
                        stack.extend([
                            put(Entry::Close),
                            Work::Continue(other),
                            put(Entry::Move(other)),
                            put(Entry::Open),
                        ]);
                    }
                }
            }
        }
        entries
    }
}
