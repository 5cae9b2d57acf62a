//! The note that an import keeps in the store, from which the next start can finish it or take it back.

use std::ops::Range;

use super::Shelf;
use super::replaced::replaced_key;
use crate::save::lines::{self, Parts};
use crate::save::{Part, StoreError, envelope};

pub const JOURNAL: &str = "importing";

/// What the store holds that is no part of the save: the new games until the import is decided, and then the old.
#[derive(Clone, Debug)]
pub struct Strays {
    pub chunks: Range<u32>,
    /// A replaced save that is only a copy of the present one.
    pub replaced: Option<u32>,
}

impl Strays {
    pub fn include(&self, part: &Part) -> bool {
        matches!(part, Part::Games(number) if self.chunks.contains(number))
    }
}

/// Once the import is decided, `parts` are its profile and activities.
pub fn seal(strays: &Strays, parts: &Parts) -> Vec<u8> {
    let Strays { chunks: Range { start, end }, replaced } = strays;
    let parts = lines::write(parts.iter().filter(|(part, _)| !part.is_games()));
    envelope::seal(&format!("{start} {end} {}\n{parts}", replaced.unwrap_or(0)))
}

pub fn read(bytes: &[u8]) -> Option<(Strays, Parts)> {
    let (head, parts) = envelope::unseal(bytes).ok()?.split_once('\n')?;
    let numbers: Vec<u32> = head.split(' ').map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let [start, end, replaced] = numbers[..] else { return None };
    Some((Strays { chunks: start..end, replaced: (replaced > 0).then_some(replaced) }, lines::read(parts)?))
}

impl Shelf {
    pub(super) fn remove_strays(&mut self) -> Result<(), StoreError> {
        let Some(strays) = &self.strays else { return Ok(()) };
        let copy = strays.replaced.map(replaced_key);
        for key in self.store.keys()? {
            if Part::stored_at(&key).is_some_and(|part| strays.include(&part)) || Some(&key) == copy.as_ref()
            {
                self.store.remove(&key)?;
            }
        }
        Ok(())
    }
}
