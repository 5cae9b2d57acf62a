//! Keeps the player's progress: the profile, one activity in progress per mode, and the game records.
//!
//! Changes gather in memory, and `Saves::commit` writes them. docs/save-format.md describes the result.

mod envelope;
mod first_format;
pub mod json;
mod lines;
mod notice;
mod part;
mod records;
mod replaced;
mod shelf;
mod store;
#[cfg(test)]
mod tests;
mod transfer;

use chess_core::bot::Bot;
use nanoserde::{DeJson, SerJson};

use crate::profile::Profile;
pub use notice::Notice;
pub use part::Content;
use part::Part;
use records::Index;
use shelf::Shelf;
#[cfg(not(target_arch = "wasm32"))]
pub use store::FolderStore;
pub use store::{MemoryStore, Store, StoreError};
pub use transfer::{Import, ImportError, Summary};

/// Raise this in any release that saves something new. An older release would drop what it does not
/// know, so it must be made to leave the save alone.
const VERSION: u32 = 2;

pub struct Saves {
    shelf: Shelf,
    index: Index,
    /// As it was last put on the shelf.
    profile: Profile,
    /// That of the save which is being imported.
    arriving: Option<Profile>,
}

impl Saves {
    /// Never fails: whatever went wrong is in `take_notices`. The seed is for a new profile.
    pub fn open(store: Box<dyn Store>, seed: u64) -> (Self, Profile) {
        let shelf = Shelf::load(store);
        let mut saves = Self { index: Index::default(), shelf, profile: Profile::default(), arriving: None };
        let profile = saves.read_shelf(seed);
        (saves, profile)
    }

    /// In a window that waits for another one: reads the save afresh once it is free, and gives its profile.
    pub(crate) fn take_over(&mut self) -> Option<Profile> {
        let seed = self.profile.account.seed;
        let continues = |body: &str| json::parse::<Profile>(body).is_ok_and(|new| new.account.seed == seed);
        self.shelf.take_over(continues).then(|| self.read_shelf(seed))
    }

    /// Whether this window can take the save from another that is still open.
    pub fn can_seize(&self) -> bool {
        self.shelf.can_seize()
    }

    /// Makes the other window let go, so that `take_over` soon succeeds.
    pub fn seize(&mut self) {
        self.shelf.seize();
    }

    /// Writes whatever has changed, and costs next to nothing if nothing has. The profile goes first, so
    /// that a kill in between can repeat an activity's last step but never its pay.
    pub fn commit(&mut self, profile: &Profile) {
        if *profile != self.profile {
            self.put_profile(profile);
        }
        self.shelf.check_sent();
        self.shelf.watch();
        if self.shelf.has_fresh_changes() {
            self.shelf.flush();
        }
    }

    /// Tries again to write what could not be written. Call it every few seconds while there is `trouble`.
    pub fn retry(&mut self) {
        if !self.is_writing() {
            self.shelf.flush();
        }
    }

    /// Whether a browser has yet to say how a write went.
    pub fn is_writing(&self) -> bool {
        self.shelf.is_writing()
    }

    /// Asks the platform to keep the save for good, and says whether it has refused.
    pub fn may_be_cleared(&self) -> bool {
        self.shelf.may_be_cleared()
    }

    /// What has happened since the last call that the player should be told.
    pub(crate) fn take_notices(&mut self) -> Vec<Notice> {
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

    /// The opponent of a match in progress that format 1 saved.
    pub(crate) fn first_format_bot(&self, mode: &str) -> Option<Bot> {
        first_format::bot(self.shelf.get(&Part::activity(mode))?)
    }

    pub(crate) fn put_activity(&mut self, mode: &str, activity: &impl SerJson) {
        self.shelf.put(Part::activity(mode), json::write(activity));
    }

    pub(crate) fn clear_activity(&mut self, mode: &str) {
        self.shelf.remove(&Part::activity(mode));
    }

    fn read_shelf(&mut self, seed: u64) -> Profile {
        self.index = Index::of(&self.shelf);
        let stored = self.shelf.get(&Part::Profile).and_then(first_format::profile);
        let mut profile = stored.clone().unwrap_or_else(|| Profile::new(seed));
        profile.tickets.skip_past(self.index.highest_ticket());
        match stored {
            Some(stored) => self.profile = stored,
            None => self.put_profile(&profile),
        }
        self.commit(&profile);
        profile
    }

    fn put_profile(&mut self, profile: &Profile) {
        self.shelf.put(Part::Profile, json::write(profile));
        self.profile.clone_from(profile);
    }
}
