//! Keeps the player's progress.

mod store;

#[cfg(not(target_arch = "wasm32"))]
pub use store::FolderStore;
pub use store::{MemoryStore, Store, StoreError};
