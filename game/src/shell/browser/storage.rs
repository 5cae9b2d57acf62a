//! The save in a browser. Local storage is small but takes a write at once, so it has the profile and the activities.
//! Games and replaced saves are in IndexedDB, behind `scripts/archive.js`.

use std::sync::PoisonError;

use quad_storage::{LocalStorage, STORAGE};

use super::page;
use model::save::{Store, StoreError};

/// Every page of a site shares one storage.
const PREFIX: &str = "gachamate.";

pub struct BrowserStore;

fn outcome(failure: u32) -> Result<(), StoreError> {
    match failure {
        0 => Ok(()),
        1 => Err(StoreError::Full),
        2 => Err(StoreError::Denied),
        _ => Err(StoreError::Fetching),
    }
}

/// An import cannot return a failure, so `scripts/failure.js` keeps the last one for the asking.
fn checked<T>(value: T) -> Result<T, StoreError> {
    outcome(page::page_storage_failure()).map(|()| value)
}

fn attempt<T>(work: impl FnOnce(&mut LocalStorage) -> T) -> Result<T, StoreError> {
    checked(work(&mut STORAGE.lock().unwrap_or_else(PoisonError::into_inner)))
}

impl Store for BrowserStore {
    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        if page::is_archived(key) {
            return checked(page::read_archive(key));
        }
        attempt(|storage| storage.get(&format!("{PREFIX}{key}")).map(String::into_bytes))
    }

    fn write(&mut self, key: &str, value: &[u8]) -> Result<(), StoreError> {
        self.claim()?;
        if page::is_archived(key) {
            page::write_archive(key, value);
            return Ok(());
        }
        let (key, text) = (format!("{PREFIX}{key}"), String::from_utf8_lossy(value));
        let kept = attempt(|storage| {
            storage.set(&key, &text);
            storage.get(&key)
        })?;
        // Some private modes take a write and keep nothing.
        if kept.as_deref() == Some(&text) { Ok(()) } else { Err(StoreError::NotKept) }
    }

    fn is_writing(&self) -> bool {
        page::page_archive_is_writing()
    }

    fn take_late_failure(&mut self) -> Option<StoreError> {
        outcome(page::page_archive_failure()).err()
    }

    fn remove(&mut self, key: &str) -> Result<(), StoreError> {
        self.claim()?;
        if page::is_archived(key) {
            page::remove_from_archive(key);
            return Ok(());
        }
        attempt(|storage| storage.remove(&format!("{PREFIX}{key}")))
    }

    fn keys(&self) -> Result<Vec<String>, StoreError> {
        let archived = checked(page::archive_keys())?;
        attempt(|storage| {
            let all = (0..storage.len()).filter_map(|index| storage.key(index));
            all.filter_map(|key| key.strip_prefix(PREFIX).map(str::to_owned)).chain(archived).collect()
        })
    }

    fn claim(&mut self) -> Result<(), StoreError> {
        if page::page_owns_save() { Ok(()) } else { Err(StoreError::InUse) }
    }

    fn release(&mut self) {
        page::page_release_save();
    }

    fn can_seize(&self) -> bool {
        true
    }

    fn seize(&mut self) {
        page::page_seize_save();
    }

    fn wants_spare_games(&self) -> bool {
        false
    }

    fn may_be_cleared(&self) -> bool {
        page::page_may_clear_save()
    }
}
