//! Which window has the save: noticing another one, and taking over from it.

use super::{Access, REVISION, Shelf};
use crate::save::{MemoryStore, Notice, Part, StoreError};

impl Shelf {
    /// Notices another window, or a store that has been emptied, before the player has done anything more.
    pub fn watch(&mut self) {
        if self.access == Access::Writable && self.check_claim() == Err(StoreError::InUse) {
            self.stand_down();
        }
    }

    pub(super) fn check_claim(&mut self) -> Result<(), StoreError> {
        self.store.claim()?;
        match self.store.read(REVISION)? {
            found if found == self.revision => {}
            // The folder was deleted or the site's data cleared, under a running game.
            None => {
                self.unwritten.extend(self.parts.keys().cloned());
                (self.revision, self.fresh_changes) = (None, true);
                self.spoil_import(StoreError::NotKept);
            }
            Some(_) => return Err(StoreError::InUse),
        }
        Ok(())
    }

    pub(super) fn stand_down(&mut self) {
        self.has_unsaved_play = self.trouble.is_some();
        self.store.release();
        self.bar(Notice::SecondWindow);
    }

    pub fn can_seize(&self) -> bool {
        self.store.can_seize()
    }

    pub fn seize(&mut self) {
        self.store.seize();
    }

    /// Reads the save afresh if the other window has let go of it. Returns whether it has.
    ///
    /// `continues` says whether a stored profile grew from this window's. If the stored save did not, this window's is
    /// kept as a replaced one.
    pub fn take_over(&mut self, continues: impl Fn(&str) -> bool) -> bool {
        if self.trouble != Some(Notice::SecondWindow) || self.store.claim().is_err() {
            return false;
        }
        let store = std::mem::replace(&mut self.store, Box::new(MemoryStore::default()));
        let old = std::mem::replace(self, Shelf::load(store));
        let began_again = self.revision < old.revision || !self.get(&Part::Profile).is_some_and(continues);
        if old.has_unsaved_play || (old.has_written && began_again) {
            self.keep_replaced(old.export());
            self.tell(Notice::SetAside);
        }
        true
    }
}
