//! Reads a store, taking each part from whichever of its two copies is good.

use std::collections::{BTreeMap, BTreeSet};

use super::flush::Sent;
use super::journal::{self, JOURNAL};
use super::{Access, REVISION, Shelf};
use crate::save::envelope::{self, Flaw};
use crate::save::{Notice, Part, Store, StoreError};

/// What one key turned out to hold.
#[derive(PartialEq)]
enum Found {
    Good(String),
    Nothing,
    Damaged,
    Unreadable(StoreError),
}

impl Shelf {
    /// Writes nothing. Repairs wait for the first flush.
    pub fn load(store: Box<dyn Store>) -> Self {
        let mut shelf = Self {
            store,
            parts: BTreeMap::new(),
            unwritten: BTreeSet::new(),
            keepsakes: Vec::new(),
            sent: Sent::default(),
            arrival: None,
            strays: None,
            fresh_changes: false,
            first_free_chunk: 0,
            revision: None,
            is_whole: true,
            has_written: false,
            has_unsaved_play: false,
            access: Access::Writable,
            trouble: None,
            notices: Vec::new(),
        };
        if shelf.store.claim() == Err(StoreError::InUse) {
            shelf.bar(Notice::SecondWindow);
        }
        if shelf.load_parts().is_err() && !shelf.is_barred() {
            shelf.access = Access::Unknown;
            shelf.fresh_changes = true;
        }
        if shelf.is_barred() {
            // No repair will be made, so none is announced.
            shelf.notices = shelf.trouble.iter().cloned().collect();
        }
        shelf
    }

    fn load_parts(&mut self) -> Result<(), StoreError> {
        self.revision = self.store.read(REVISION)?;
        let parts: BTreeSet<Part> =
            self.store.keys()?.iter().filter_map(|key| Part::stored_at(key)).collect();
        let (strays, imported) = self.store.read(JOURNAL)?.and_then(|bytes| journal::read(&bytes)).unzip();
        let imported = imported.unwrap_or_default();
        self.first_free_chunk = strays.as_ref().map_or(0, |strays| strays.chunks.end);
        for part in parts {
            if strays.as_ref().is_some_and(|strays| strays.include(&part)) {
                continue;
            }
            if let Part::Games(number) = part {
                self.first_free_chunk = self.first_free_chunk.max(number + 1);
            }
            match self.load_part(&part) {
                Err(error) if part == Part::Profile => return Err(error),
                // The game can go on, and go on saving, without any other part.
                Err(_) => {
                    self.is_whole = false;
                    self.tell(Notice::PartUnread(part.content()));
                }
                Ok(()) => {}
            }
        }
        if !imported.is_empty() {
            let old = self.parts.extract_if(.., |part, _| !part.is_games()).map(|(part, _)| part);
            self.unwritten.extend(old.chain(imported.keys().cloned()));
            self.parts.extend(imported);
        }
        self.fresh_changes |= strays.is_some();
        self.strays = strays;
        Ok(())
    }

    fn load_part(&mut self, part: &Part) -> Result<(), StoreError> {
        let body = match (self.read(part, &part.key()), self.read(part, &part.spare_key())) {
            // Not every store has spare copies of games.
            (Found::Good(body), Found::Nothing) if part.is_games() => body,
            (Found::Good(body), Found::Good(spare)) if body == spare => body,
            (Found::Good(body), Found::Damaged) | (Found::Damaged | Found::Nothing, Found::Good(body)) => {
                self.tell(Notice::Restored);
                self.mark(part.clone());
                body
            }
            (Found::Good(body), _) | (_, Found::Good(body)) => {
                self.mark(part.clone());
                body
            }
            (Found::Unreadable(error), _) | (_, Found::Unreadable(error)) => return Err(error),
            (Found::Nothing, Found::Nothing) => return Ok(()),
            (Found::Damaged, _) | (_, Found::Damaged) => {
                self.tell(Notice::Lost(part.content()));
                self.mark(part.clone());
                return Ok(());
            }
        };
        self.parts.insert(part.clone(), body);
        Ok(())
    }

    fn read(&mut self, part: &Part, key: &str) -> Found {
        let bytes = match self.store.read(key) {
            Ok(Some(bytes)) => bytes,
            Ok(None) => return Found::Nothing,
            Err(error) => return Found::Unreadable(error),
        };
        match envelope::unseal(&bytes) {
            Ok(body) if part.accepts(body) => {
                // An older release must see at once that the save has moved on.
                if *part == Part::Profile && !envelope::is_of_this_version(&bytes) {
                    self.mark(Part::Profile);
                }
                Found::Good(body.to_owned())
            }
            Err(Flaw::Newer) => {
                self.bar(Notice::NewerVersion);
                Found::Nothing
            }
            _ => {
                // Named for its contents, so that no damaged file ever replaces a different one.
                self.keepsakes.push((format!("damaged-{key}-{:08x}", crc32fast::hash(&bytes)), bytes));
                Found::Damaged
            }
        }
    }
}
