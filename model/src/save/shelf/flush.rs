//! Writes what has changed, in an order that a kill at any point cannot spoil.

use super::journal::JOURNAL;
use super::{Access, REVISION, Shelf};
use crate::save::{Notice, Part, StoreError, envelope};

/// What has gone to the store and may yet turn out to have failed.
#[derive(Default)]
pub struct Sent {
    parts: Vec<Part>,
    keepsakes: Vec<(String, Vec<u8>)>,
    /// Whether that is all there was to write.
    is_everything: bool,
}

impl Shelf {
    /// Takes back, as unwritten, whatever may have been lost by a write that failed after it returned.
    pub fn check_sent(&mut self) {
        if self.is_barred() || self.store.is_writing() {
            return;
        }
        let sent = std::mem::take(&mut self.sent);
        if let Some(cause) = self.store.take_late_failure() {
            if let Ok(stored) = self.store.read(REVISION) {
                self.revision = stored;
            }
            self.keepsakes.extend(sent.keepsakes);
            self.unwritten
                .extend(self.parts.keys().filter(|part| !part.is_games()).cloned().chain(sent.parts));
            self.fresh_changes = false;
            if !self.spoil_import(cause.clone()) {
                self.set_trouble(Notice::CannotSave(cause));
            }
        } else if sent.is_everything {
            self.strays
                .take_if(|_| self.store.keys().is_ok_and(|keys| keys.iter().all(|key| key != JOURNAL)));
            if self.unwritten.is_empty() && self.trouble.take().is_some() {
                self.tell(Notice::SavingAgain);
            }
        }
    }

    pub fn flush(&mut self) {
        self.check_sent();
        self.fresh_changes = false;
        let is_all_written = self.unwritten.is_empty() && self.keepsakes.is_empty() && self.strays.is_none();
        if self.is_barred() || (is_all_written && self.trouble.is_none()) {
            return;
        }
        self.sent.is_everything = false;
        match self.write_changes() {
            Err(StoreError::InUse) => self.stand_down(),
            Err(cause) => {
                self.fresh_changes = false;
                self.set_trouble(Notice::CannotSave(cause));
            }
            Ok(()) => self.check_sent(),
        }
    }

    fn write_changes(&mut self) -> Result<(), StoreError> {
        if self.access == Access::Unknown {
            self.store.claim()?;
            if self.store.keys()?.iter().any(|key| Part::stored_at(key).is_some()) {
                self.bar(Notice::Unread);
                return Ok(());
            }
            self.revision = self.store.read(REVISION)?;
            self.access = Access::Writable;
        }
        self.check_claim()?;
        self.remove_strays()?;
        self.advance_revision()?;
        while let Some((key, bytes)) = self.keepsakes.first() {
            self.store.write(key, bytes)?;
            self.sent.keepsakes.push(self.keepsakes.remove(0));
        }
        while let Some(part) = self.unwritten.first().cloned() {
            // A match is not cleared until its game is known to be on record.
            if matches!(part, Part::Activity(_)) && self.store.is_writing() {
                self.fresh_changes = true;
                return Ok(());
            }
            self.write_part(&part)?;
            self.sent.parts.extend(self.unwritten.take(&part));
        }
        if self.strays.is_some() {
            self.store.remove(JOURNAL)?;
        }
        (self.sent.is_everything, self.fresh_changes) = (true, false);
        Ok(())
    }

    fn advance_revision(&mut self) -> Result<(), StoreError> {
        let last = self.revision.as_deref().and_then(|bytes| str::from_utf8(bytes).ok()?.parse::<u64>().ok());
        let next = format!("{:020}", last.unwrap_or(0).wrapping_add(1)).into_bytes();
        self.write_soon(REVISION, &next)?;
        (self.revision, self.has_written) = (Some(next), true);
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
        if part.is_games() && !self.store.wants_spare_games() {
            return self.store.remove(&part.spare_key());
        }
        self.write_soon(&part.spare_key(), &sealed)
    }

    /// While saving is in trouble or an import is being finished, only a write that is seen to succeed will do.
    fn write_soon(&mut self, key: &str, value: &[u8]) -> Result<(), StoreError> {
        if self.trouble.is_some() || self.strays.is_some() {
            self.store.write(key, value)
        } else {
            self.store.write_soon(key, value)
        }
    }
}
