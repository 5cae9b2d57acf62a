//! The saves that imports have replaced, each known by its number.

use std::task::Poll;

use super::{Import, ImportError, Saves, StoreError};

impl Saves {
    /// Oldest first.
    pub fn replaced(&self) -> Vec<u32> {
        self.shelf.replaced_numbers()
    }

    /// One of them as an export. A browser takes a few frames to fetch it.
    pub fn export_replaced(&self, number: u32) -> Poll<Result<Vec<u8>, ImportError>> {
        match self.shelf.read_replaced(number) {
            Err(StoreError::Fetching) => Poll::Pending,
            Ok(Some(export)) => Poll::Ready(Ok(export)),
            Ok(None) | Err(_) => Poll::Ready(Err(ImportError::Unreadable)),
        }
    }

    /// Importing it makes it change places with the present save.
    pub fn open_replaced(&self, number: u32) -> Poll<Result<Import, ImportError>> {
        self.export_replaced(number)
            .map(|export| Ok(Import { kept_as: Some(number), ..Import::read(&export?)? }))
    }

    /// Only the player may ask for this.
    pub(crate) fn delete_replaced(&mut self, number: u32) -> Result<(), StoreError> {
        self.shelf.delete_replaced(number)
    }
}
