//! Keeps the player's progress: the profile, one activity in progress per mode, and the game records.
//!
//! Changes gather in memory, and `Saves::commit` writes them. docs/save-format.md describes the result.

mod envelope;
pub mod json;
mod notice;
mod part;
mod records;
mod shelf;
mod store;
#[cfg(test)]
mod tests;
mod transfer;

use nanoserde::{DeJson, SerJson};

use crate::profile::Profile;
pub use notice::Notice;
use part::Part;
use records::Index;
use shelf::Shelf;
#[cfg(not(target_arch = "wasm32"))]
pub use store::FolderStore;
pub use store::{MemoryStore, Store, StoreError};
pub use transfer::{Import, Summary};

/// Raise this in any release that saves something new. An older release would drop what it does not
/// know, so it must be made to leave the save alone.
const VERSION: u32 = 1;

pub struct Saves {
    shelf: Shelf,
    index: Index,
    /// As it was last put on the shelf.
    profile: Profile,
}

impl Saves {
    /// Never fails: whatever went wrong is in `take_notices`. The seed is for a new profile.
    pub fn open(store: Box<dyn Store>, seed: u64) -> (Self, Profile) {
        let shelf = Shelf::load(store);
        let stored = shelf.get(&Part::Profile).and_then(|body| json::parse(body).ok());
        let mut saves = Self { index: Index::of(&shelf), shelf, profile: Profile::default() };
        let mut profile = stored.clone().unwrap_or_else(|| Profile::new(seed));
        profile.tickets.skip_past(saves.index.highest_ticket());
        match stored {
            Some(stored) => saves.profile = stored,
            None => saves.put_profile(&profile),
        }
        saves.commit(&profile);
        (saves, profile)
    }

    /// Writes whatever has changed, and costs next to nothing if nothing has. The profile goes first, so
    /// that a kill in between can repeat an activity's last step but never its pay.
    pub fn commit(&mut self, profile: &Profile) {
        if *profile != self.profile {
            self.put_profile(profile);
        }
        if self.shelf.has_fresh_changes() {
            self.retry();
        } else {
            self.shelf.notice_late_failure();
        }
    }

    /// Tries again to write what could not be written. Call it every few seconds while there is `trouble`.
    pub fn retry(&mut self) {
        self.shelf.flush();
        self.index.forget_dropped(&self.shelf);
    }

    /// What has happened since the last call that the player should be told.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.shelf.take_notices()
    }

    /// Why progress is not being saved, for as long as it is not.
    pub fn trouble(&self) -> Option<&Notice> {
        self.shelf.trouble()
    }

    /// A mode's name is made of lower-case letters and dashes.
    pub fn activity<T: DeJson>(&self, mode: &str) -> Option<T> {
        json::parse(self.shelf.get(&Part::activity(mode))?).ok()
    }

    pub fn put_activity(&mut self, mode: &str, activity: &impl SerJson) {
        self.shelf.put(Part::activity(mode), json::write(activity));
    }

    pub fn clear_activity(&mut self, mode: &str) {
        self.shelf.remove(&Part::activity(mode));
    }

    fn put_profile(&mut self, profile: &Profile) {
        self.shelf.put(Part::Profile, json::write(profile));
        self.profile.clone_from(profile);
    }
}
