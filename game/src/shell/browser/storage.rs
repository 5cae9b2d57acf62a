//! The save in the browser's local storage.

use std::sync::PoisonError;

use quad_storage::{LocalStorage, STORAGE};

use super::page::{page_owns_save, page_storage_failure};
use crate::save::{Store, StoreError};

/// Every page of a site shares one storage.
const PREFIX: &str = "gachamate.";

pub struct BrowserStore;

/// quad-storage cannot report a failure, so `scripts/storage.js` keeps the last one for the asking.
fn attempt<T>(work: impl FnOnce(&mut LocalStorage) -> T) -> Result<T, StoreError> {
    let outcome = work(&mut STORAGE.lock().unwrap_or_else(PoisonError::into_inner));
    match page_storage_failure() {
        0 => Ok(outcome),
        1 => Err(StoreError::Full),
        _ => Err(StoreError::Denied),
    }
}

impl Store for BrowserStore {
    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        attempt(|storage| storage.get(&format!("{PREFIX}{key}")).map(String::into_bytes))
    }

    fn write(&mut self, key: &str, value: &[u8]) -> Result<(), StoreError> {
        self.claim()?;
        let (key, text) = (format!("{PREFIX}{key}"), String::from_utf8_lossy(value));
        let kept = attempt(|storage| {
            storage.set(&key, &text);
            storage.get(&key)
        })?;
        // Some private modes take a write and keep nothing.
        if kept.as_deref() == Some(&text) {
            Ok(())
        } else {
            Err(StoreError::Other("the browser kept nothing".to_owned()))
        }
    }

    fn remove(&mut self, key: &str) -> Result<(), StoreError> {
        self.claim()?;
        attempt(|storage| storage.remove(&format!("{PREFIX}{key}")))
    }

    fn keys(&self) -> Result<Vec<String>, StoreError> {
        attempt(|storage| {
            let all = (0..storage.len()).filter_map(|index| storage.key(index));
            all.filter_map(|key| key.strip_prefix(PREFIX).map(str::to_owned)).collect()
        })
    }

    fn claim(&mut self) -> Result<(), StoreError> {
        if page_owns_save() { Ok(()) } else { Err(StoreError::InUse) }
    }
}
