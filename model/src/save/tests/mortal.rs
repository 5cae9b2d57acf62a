use crate::save::{MemoryStore, Store, StoreError};

/// Stops for good after so many changes, as a killed process does.
pub struct Mortal {
    pub store: MemoryStore,
    pub changes_left: usize,
}

impl Mortal {
    fn alive(&mut self) -> Result<&mut MemoryStore, StoreError> {
        self.changes_left = self.changes_left.checked_sub(1).ok_or(StoreError::Denied)?;
        Ok(&mut self.store)
    }
}

impl Store for Mortal {
    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        self.store.read(key)
    }

    fn write(&mut self, key: &str, value: &[u8]) -> Result<(), StoreError> {
        self.alive()?.write(key, value)
    }

    fn remove(&mut self, key: &str) -> Result<(), StoreError> {
        self.alive()?.remove(key)
    }

    fn keys(&self) -> Result<Vec<String>, StoreError> {
        self.store.keys()
    }

    fn claim(&mut self) -> Result<(), StoreError> {
        Ok(())
    }
}
