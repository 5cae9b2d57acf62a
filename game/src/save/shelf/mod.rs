//! The parts of a save in memory, kept in step with a store for as long as the store allows.

mod flush;
mod load;
mod room;

use std::collections::{BTreeMap, BTreeSet};

use super::{Notice, Part, Store};

/// Changes with every commit, so that a window can tell when another one has written.
const REVISION: &str = "revision";
/// Heads the keys of the saves that imports replaced.
const REPLACED: &str = "replaced-";

pub struct Shelf {
    store: Box<dyn Store>,
    parts: BTreeMap<Part, String>,
    /// The parts that differ from the store's, including those to remove from it.
    unwritten: BTreeSet<Part>,
    /// Damaged files and replaced saves. They must be safely stored before any part is overwritten.
    keepsakes: Vec<(String, Vec<u8>)>,
    /// Whether anything has changed since the last attempt to write.
    fresh_changes: bool,
    /// No new chunk takes a lower number, not even that of one which could not be read.
    first_free_chunk: u32,
    revision: Option<Vec<u8>>,
    access: Access,
    trouble: Option<Notice>,
    notices: Vec<Notice>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Access {
    Writable,
    /// The store could not be read, so it may hold a save that must not be overwritten.
    Unknown,
    /// For the rest of this run.
    Barred,
}

impl Shelf {
    pub fn get(&self, part: &Part) -> Option<&str> {
        self.parts.get(part).map(String::as_str)
    }

    pub fn parts(&self) -> &BTreeMap<Part, String> {
        &self.parts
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

    /// Swaps in another save's parts, once the store holds this export of the present ones.
    pub fn replace(&mut self, parts: BTreeMap<Part, String>, export: Vec<u8>) {
        let number = self.replaced_numbers().last().map_or(1, |last| last.saturating_add(1));
        self.keepsakes.push((replaced_key(number), export));
        let old = std::mem::replace(&mut self.parts, parts);
        self.unwritten.extend(old.into_keys().chain(self.parts.keys().cloned()));
        self.fresh_changes = true;
    }

    /// The export that the latest import left behind.
    pub fn last_replaced(&self) -> Option<Vec<u8>> {
        let key = replaced_key(*self.replaced_numbers().last()?);
        let waiting = self.keepsakes.iter().find(|(other, _)| *other == key);
        waiting.map(|(_, bytes)| bytes.clone()).or_else(|| self.store.read(&key).ok()?)
    }

    pub fn has_fresh_changes(&self) -> bool {
        self.fresh_changes
    }

    pub fn has_quota(&self) -> bool {
        self.store.has_quota()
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

    fn replaced_numbers(&self) -> BTreeSet<u32> {
        let stored = self.store.keys().unwrap_or_default();
        let keys = stored.iter().chain(self.keepsakes.iter().map(|(key, _)| key));
        keys.filter_map(|key| key.strip_prefix(REPLACED)?.strip_suffix(".gachamate")?.parse().ok()).collect()
    }
}

fn replaced_key(number: u32) -> String {
    format!("{REPLACED}{number}.gachamate")
}
