//! The parts of a save in memory, kept in step with a store for as long as the store allows.

mod arrival;
mod claim;
mod flush;
mod journal;
mod load;
mod replaced;

use std::collections::BTreeSet;

use super::lines::Parts;
use super::{Notice, Part, Store, StoreError};

/// Changes with every commit, so that a window can tell when another one has written.
const REVISION: &str = "revision";

pub struct Shelf {
    store: Box<dyn Store>,
    parts: Parts,
    /// The parts that differ from the store's, including those to remove from it.
    unwritten: BTreeSet<Part>,
    /// Damaged files and replaced saves. They must be safely stored before any part is overwritten.
    keepsakes: Vec<(String, Vec<u8>)>,
    sent: flush::Sent,
    arrival: Option<arrival::Arrival>,
    /// What the last import has left to remove.
    strays: Option<journal::Strays>,
    /// Whether anything has changed since the last attempt to write.
    fresh_changes: bool,
    /// No new chunk takes a lower number, not even that of one which could not be read.
    first_free_chunk: u32,
    revision: Option<Vec<u8>>,
    /// Whether every part in the store could be read.
    is_whole: bool,
    has_written: bool,
    /// Whether saving was in trouble when another window took the save.
    has_unsaved_play: bool,
    access: Access,
    trouble: Option<Notice>,
    notices: Vec<Notice>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Access {
    Writable,
    /// The store could not be read, so it may hold a save that must not be overwritten.
    Unknown,
    /// Until the shelf is loaded again.
    Barred,
}

impl Shelf {
    pub fn get(&self, part: &Part) -> Option<&str> {
        self.parts.get(part).map(String::as_str)
    }

    /// Oldest first.
    pub fn chunks(&self) -> impl DoubleEndedIterator<Item = (u32, &str)> {
        self.parts.iter().filter_map(|(part, body)| match part {
            Part::Games(number) => Some((*number, body.as_str())),
            _ => None,
        })
    }

    pub fn chunk_with_room(&self, limit: usize) -> u32 {
        match self.chunks().next_back() {
            Some((number, body)) if body.len() < limit => number,
            last => last.map_or(0, |(number, _)| number + 1).max(self.first_free_chunk),
        }
    }

    pub fn put(&mut self, part: Part, body: String) {
        if self.get(&part) != Some(&body) {
            self.mark(part.clone());
            self.parts.insert(part, body);
        }
    }

    pub fn remove(&mut self, part: &Part) {
        if self.parts.remove(part).is_some() {
            self.mark(part.clone());
        }
    }

    pub fn has_fresh_changes(&self) -> bool {
        self.fresh_changes
    }

    pub fn is_writing(&self) -> bool {
        self.store.is_writing()
    }

    pub fn may_be_cleared(&self) -> bool {
        self.store.may_be_cleared()
    }

    /// Whether an export of the parts holds all that the store does.
    pub fn is_whole(&self) -> bool {
        self.is_whole && self.access == Access::Writable
    }

    pub fn is_barred(&self) -> bool {
        self.access == Access::Barred
    }

    pub fn trouble(&self) -> Option<&Notice> {
        self.trouble.as_ref()
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    fn mark(&mut self, part: Part) {
        self.unwritten.insert(part);
        self.fresh_changes = true;
    }

    fn tell(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    fn set_trouble(&mut self, trouble: Notice) {
        if self.trouble.replace(trouble.clone()).as_ref() != Some(&trouble) {
            self.tell(trouble);
        }
    }

    fn bar(&mut self, reason: Notice) {
        self.access = Access::Barred;
        self.set_trouble(reason);
    }

    /// Whether there was an import to spoil.
    fn spoil_import(&mut self, cause: StoreError) -> bool {
        self.arrival.as_mut().map(|arrival| arrival.failure = Some(cause)).is_some()
    }
}
