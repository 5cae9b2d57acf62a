//! Writes what has changed, in an order that a kill at any point cannot spoil.

use super::{Access, REVISION, Shelf};
use crate::save::{Notice, Part, StoreError, envelope};

impl Shelf {
    /// Takes back, as unwritten, whatever may have been lost by a write that failed after it returned.
    pub fn notice_late_failure(&mut self) {
        let Some(cause) = self.store.take_late_failure().filter(|_| !self.is_barred()) else { return };
        if let Ok(stored) = self.store.read(REVISION) {
            self.revision = stored;
        }
        self.unwritten.extend(self.parts.keys().filter(|part| !matches!(part, Part::Games(_))).cloned());
        self.set_trouble(Notice::CannotSave(cause));
    }

    pub fn flush(&mut self) {
        self.notice_late_failure();
        self.fresh_changes = false;
        if self.is_barred()
            || (self.unwritten.is_empty() && self.keepsakes.is_empty() && self.trouble.is_none())
        {
            return;
        }
        let mut outcome = self.write_changes();
        while outcome == Err(StoreError::Full) && self.make_room() {
            outcome = self.write_changes();
        }
        match outcome {
            Err(StoreError::InUse) => self.bar(Notice::SecondWindow),
            Err(cause) => self.set_trouble(Notice::CannotSave(cause)),
            Ok(()) if !self.is_barred() && self.trouble.take().is_some() => self.tell(Notice::SavingAgain),
            Ok(()) => {}
        }
    }

    fn write_changes(&mut self) -> Result<(), StoreError> {
        self.store.claim()?;
        if self.access == Access::Unknown {
            if self.store.keys()?.iter().any(|key| Part::stored_at(key).is_some()) {
                self.bar(Notice::Unread);
                return Ok(());
            }
            self.revision = self.store.read(REVISION)?;
            self.access = Access::Writable;
        }
        self.advance_revision()?;
        while let Some((key, bytes)) = self.keepsakes.first() {
            self.store.write(key, bytes)?;
            self.keepsakes.remove(0);
        }
        while let Some(part) = self.unwritten.first().cloned() {
            self.write_part(&part)?;
            self.unwritten.remove(&part);
        }
        Ok(())
    }

    fn advance_revision(&mut self) -> Result<(), StoreError> {
        match self.store.read(REVISION)? {
            found if found == self.revision => {}
            // The folder was deleted or the site's data cleared, under a running game.
            None => self.unwritten.extend(self.parts.keys().cloned()),
            Some(_) => return Err(StoreError::InUse),
        }
        let last = self.revision.as_deref().and_then(|bytes| str::from_utf8(bytes).ok()?.parse::<u64>().ok());
        let next = format!("{:020}", last.unwrap_or(0).wrapping_add(1)).into_bytes();
        self.write_soon(REVISION, &next)?;
        self.revision = Some(next);
        Ok(())
    }

    fn write_part(&mut self, part: &Part) -> Result<(), StoreError> {
        let Some(body) = self.parts.get(part) else {
            // A spare left alone would be restored.
            self.store.remove(&part.spare_key())?;
            return self.store.remove(&part.key());
        };
        let sealed = envelope::seal(body);
        match part {
            // A kill may lose the last move, but never a pull or a payout that has been shown.
            Part::Activity(_) => self.write_soon(&part.key(), &sealed)?,
            _ => self.store.write(&part.key(), &sealed)?,
        }
        match self.write_soon(&part.spare_key(), &sealed) {
            // No game is dropped for the sake of a second copy of others.
            Err(StoreError::Full) if matches!(part, Part::Games(_)) => self.store.remove(&part.spare_key()),
            outcome => outcome,
        }
    }

    /// While saving is in trouble, only a write that is seen to succeed will do.
    fn write_soon(&mut self, key: &str, value: &[u8]) -> Result<(), StoreError> {
        if self.trouble.is_some() { self.store.write(key, value) } else { self.store.write_soon(key, value) }
    }
}
