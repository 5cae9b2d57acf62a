//! The saves that have been replaced. Each is kept as an export, until the player deletes it.

use super::Shelf;
use crate::save::{StoreError, envelope, lines};

const PREFIX: &str = "replaced-";
const SUFFIX: &str = ".gachamate";

pub fn replaced_key(number: u32) -> String {
    format!("{PREFIX}{number}{SUFFIX}")
}

impl Shelf {
    pub fn export(&self) -> Vec<u8> {
        envelope::seal(&lines::write(self.parts.iter()))
    }

    /// Oldest first.
    pub fn replaced_numbers(&self) -> Vec<u32> {
        let stored = self.store.keys().unwrap_or_default();
        let keys = stored.iter().chain(self.keepsakes.iter().map(|(key, _)| key));
        let mut numbers: Vec<u32> =
            keys.filter_map(|key| key.strip_prefix(PREFIX)?.strip_suffix(SUFFIX)?.parse().ok()).collect();
        numbers.retain(|&number| Some(number) != self.stray_replaced());
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }

    pub fn read_replaced(&self, number: u32) -> Result<Option<Vec<u8>>, StoreError> {
        let key = replaced_key(number);
        match self.keepsakes.iter().find(|(other, _)| *other == key) {
            Some((_, export)) => Ok(Some(export.clone())),
            None => self.store.read(&key),
        }
    }

    pub fn delete_replaced(&mut self, number: u32) -> Result<(), StoreError> {
        if self.is_barred() {
            return Err(StoreError::InUse);
        }
        let key = replaced_key(number);
        self.keepsakes.retain(|(other, _)| *other != key);
        self.store.remove(&key)
    }

    pub(super) fn keep_replaced(&mut self, export: Vec<u8>) {
        self.keepsakes.push((replaced_key(self.next_replaced_number()), export));
        self.fresh_changes = true;
    }

    pub(super) fn next_replaced_number(&self) -> u32 {
        self.replaced_numbers().pop().max(self.stray_replaced()).map_or(1, |last| last.saturating_add(1))
    }

    fn stray_replaced(&self) -> Option<u32> {
        self.strays.as_ref()?.replaced
    }
}
