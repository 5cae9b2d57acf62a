//! Where the parts of a save are kept.

#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod memory;

#[cfg(not(target_arch = "wasm32"))]
pub use folder::FolderStore;
pub use memory::MemoryStore;

/// Named values that outlive the program.
///
/// Keys are made of `a-z`, `0-9`, `-` and `.`. Whatever the game writes is UTF-8; values are bytes
/// so that a damaged one can be set aside exactly as it was found.
pub trait Store {
    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError>;

    /// Replaces the value entirely, or fails and leaves the old one. See also `is_writing`.
    fn write(&mut self, key: &str, value: &[u8]) -> Result<(), StoreError>;

    /// Like `write`, but may return before the value is safely stored. Changes still happen in order.
    fn write_soon(&mut self, key: &str, value: &[u8]) -> Result<(), StoreError> {
        self.write(key, value)
    }

    /// Whether a `write` or `remove` that has returned may yet fail, as in a browser's database.
    fn is_writing(&self) -> bool {
        false
    }

    /// Why a change has failed after it returned, if one has since the last call.
    fn take_late_failure(&mut self) -> Option<StoreError> {
        None
    }

    /// Removing what is not there succeeds.
    fn remove(&mut self, key: &str) -> Result<(), StoreError>;

    /// In any order.
    fn keys(&self) -> Result<Vec<String>, StoreError>;

    /// Makes this window the only one that writes, or fails with `InUse`. Called in every frame.
    fn claim(&mut self) -> Result<(), StoreError>;

    /// Gives up the claim.
    fn release(&mut self) {}

    fn can_seize(&self) -> bool {
        false
    }

    /// Has the window with the claim give it up.
    fn seize(&mut self) {}

    /// A database checks and repairs itself, so a second copy of the games would only take its room.
    fn wants_spare_games(&self) -> bool {
        true
    }

    /// Asks for the store to be kept for good, and says whether that has been refused.
    fn may_be_cleared(&self) -> bool {
        false
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreError {
    Full,
    /// A read-only folder, or a browser that allows no storage.
    Denied,
    /// Another window or tab has the save.
    InUse,
    /// The value is on its way, and a later `read` will give it.
    Fetching,
    /// What was written is not there: a private mode keeps nothing, or the store has been emptied.
    NotKept,
    /// In the system's own words.
    Other(String),
}
