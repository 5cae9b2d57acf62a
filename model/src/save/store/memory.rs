//! A store that lasts as long as the program.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Store, StoreError};

/// Clones share their contents, so a test can keep one to look inside, break it, or start again from it.
#[derive(Clone, Debug, Default)]
pub struct MemoryStore(Rc<RefCell<Shared>>);

#[derive(Debug, Default)]
struct Shared {
    values: BTreeMap<String, Vec<u8>>,
    write_failure: Option<StoreError>,
    read_failure: Option<StoreError>,
    quota: Option<usize>,
    may_be_cleared: bool,
    is_in_use: bool,
}

impl MemoryStore {
    /// Makes every change fail in this way; `None` mends it.
    #[cfg(test)]
    pub(crate) fn fail_writes(&self, failure: Option<StoreError>) {
        self.0.borrow_mut().write_failure = failure;
    }

    #[cfg(test)]
    pub(crate) fn fail_reads(&self, failure: Option<StoreError>) {
        self.0.borrow_mut().read_failure = failure;
    }

    /// Refuses writes that would bring the total over this many bytes, as a browser does.
    pub fn set_quota(&self, bytes: Option<usize>) {
        self.0.borrow_mut().quota = bytes;
    }

    pub fn give_to_another_window(&self, given: bool) {
        self.0.borrow_mut().is_in_use = given;
    }

    /// Refuses to promise that it will last, as a browser may.
    pub fn promise_nothing(&self) {
        self.0.borrow_mut().may_be_cleared = true;
    }
}

impl Store for MemoryStore {
    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        let shared = self.0.borrow();
        shared.read_failure.clone().map_or_else(|| Ok(shared.values.get(key).cloned()), Err)
    }

    fn write(&mut self, key: &str, value: &[u8]) -> Result<(), StoreError> {
        let mut shared = self.0.borrow_mut();
        shared.write_failure.clone().map_or(Ok(()), Err)?;
        if let Some(quota) = shared.quota {
            let others = shared.values.iter().filter(|(other, _)| *other != key);
            if others.map(|(_, value)| value.len()).sum::<usize>() + value.len() > quota {
                return Err(StoreError::Full);
            }
        }
        shared.values.insert(key.to_owned(), value.to_vec());
        Ok(())
    }

    fn remove(&mut self, key: &str) -> Result<(), StoreError> {
        let mut shared = self.0.borrow_mut();
        shared.write_failure.clone().map_or(Ok(()), Err)?;
        shared.values.remove(key);
        Ok(())
    }

    fn keys(&self) -> Result<Vec<String>, StoreError> {
        let shared = self.0.borrow();
        shared.read_failure.clone().map_or_else(|| Ok(shared.values.keys().cloned().collect()), Err)
    }

    fn claim(&mut self) -> Result<(), StoreError> {
        if self.0.borrow().is_in_use { Err(StoreError::InUse) } else { Ok(()) }
    }

    fn may_be_cleared(&self) -> bool {
        self.0.borrow().may_be_cleared
    }
}
