//! A store of one file per key.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

use super::{Store, StoreError};

const LOCK: &str = "lock";
const SCRATCH: &str = "writing.tmp";

#[derive(Debug)]
pub struct FolderStore {
    folder: PathBuf,
    /// The system releases this when the process ends, however it ends.
    lock: Option<File>,
}

impl FolderStore {
    /// The folder is made when it is first needed.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), lock: None }
    }

    fn replace(&self, key: &str, value: &[u8], settle: fn(&File) -> io::Result<()>) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let scratch = self.folder.join(SCRATCH);
        let written = File::create(&scratch).and_then(|mut file| {
            file.write_all(value)?;
            settle(&file)
        });
        written.and_then(|()| fs::rename(&scratch, self.folder.join(key))).inspect_err(|_| {
            // A half-written file would only take room on a disk that may be full.
            let _ = fs::remove_file(&scratch);
        })
    }
}

impl Store for FolderStore {
    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        unless_missing(fs::read(self.folder.join(key)))
    }

    fn write(&mut self, key: &str, value: &[u8]) -> Result<(), StoreError> {
        Ok(self.replace(key, value, File::sync_data)?)
    }

    fn write_spare(&mut self, key: &str, value: &[u8]) -> Result<(), StoreError> {
        Ok(self.replace(key, value, |_| Ok(()))?)
    }

    fn remove(&mut self, key: &str) -> Result<(), StoreError> {
        unless_missing(fs::remove_file(self.folder.join(key))).map(drop)
    }

    fn keys(&self) -> Result<Vec<String>, StoreError> {
        let entries = unless_missing(fs::read_dir(&self.folder))?.into_iter().flatten();
        let names = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        Ok(names.filter(|name| name != LOCK && name != SCRATCH).collect())
    }

    fn claim(&mut self) -> Result<(), StoreError> {
        if self.lock.is_none() {
            fs::create_dir_all(&self.folder)?;
            let file =
                File::options().create(true).truncate(false).write(true).open(self.folder.join(LOCK))?;
            // Where the system has no locks, `Saves` still notices another window's writes.
            if let Err(TryLockError::WouldBlock) = file.try_lock() {
                return Err(StoreError::InUse);
            }
            self.lock = Some(file);
        }
        Ok(())
    }

    fn has_quota(&self) -> bool {
        false
    }
}

fn unless_missing<T>(outcome: io::Result<T>) -> Result<Option<T>, StoreError> {
    match outcome {
        Ok(value) => Ok(Some(value)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error.into()),
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::Full,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::Denied,
            _ => Self::Other(error.to_string()),
        }
    }
}
