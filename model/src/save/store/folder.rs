//! A store of one file per key.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use super::{Store, StoreError};

const LOCK: &str = "lock";
const SCRATCH: &str = "writing.tmp";

type Writer = JoinHandle<io::Result<()>>;

/// A sync can take a busy disk a tenth of a second, so whatever can wait is written off the frame.
#[derive(Debug)]
pub struct FolderStore {
    folder: PathBuf,
    /// The system releases this when the process ends, however it ends.
    lock: Option<File>,
    /// The thread of the latest `write_soon`. Each waits for the one before it.
    writer: Option<Writer>,
    /// What those threads are writing.
    on_the_way: BTreeMap<String, Vec<u8>>,
    late_failure: Option<StoreError>,
}

impl FolderStore {
    /// The folder is made when it is first needed.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self {
            folder: folder.into(),
            lock: None,
            writer: None,
            on_the_way: BTreeMap::new(),
            late_failure: None,
        }
    }

    fn catch_up(&mut self) {
        if let Err(error) = finish(self.writer.take()) {
            self.late_failure = Some(error.into());
        }
        self.on_the_way.clear();
    }
}

impl Drop for FolderStore {
    fn drop(&mut self) {
        self.catch_up();
    }
}

impl Store for FolderStore {
    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        match self.on_the_way.get(key) {
            Some(value) => Ok(Some(value.clone())),
            None => unless_missing(fs::read(self.folder.join(key))),
        }
    }

    fn write(&mut self, key: &str, value: &[u8]) -> Result<(), StoreError> {
        self.catch_up();
        Ok(replace(&self.folder, key, value)?)
    }

    fn write_soon(&mut self, key: &str, value: &[u8]) -> Result<(), StoreError> {
        let (earlier, folder, name, bytes) =
            (self.writer.take(), self.folder.clone(), key.to_owned(), value.to_vec());
        let write = move || finish(earlier).and(replace(&folder, &name, &bytes));
        self.writer = Some(thread::Builder::new().spawn(write)?);
        self.on_the_way.insert(key.to_owned(), value.to_vec());
        Ok(())
    }

    fn take_late_failure(&mut self) -> Option<StoreError> {
        if self.late_failure.is_some() || self.writer.as_ref().is_some_and(Writer::is_finished) {
            self.catch_up();
        }
        self.late_failure.take()
    }

    fn remove(&mut self, key: &str) -> Result<(), StoreError> {
        self.catch_up();
        unless_missing(fs::remove_file(self.folder.join(key))).map(drop)
    }

    fn keys(&self) -> Result<Vec<String>, StoreError> {
        let entries = unless_missing(fs::read_dir(&self.folder))?.into_iter().flatten();
        let names = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        Ok(names.filter(|name| name != LOCK && name != SCRATCH).collect())
    }

    fn claim(&mut self) -> Result<(), StoreError> {
        let path = self.folder.join(LOCK);
        // A lock on a file that has been deleted keeps nobody out.
        self.lock.take_if(|file| !is_at(file, &path));
        if self.lock.is_none() {
            fs::create_dir_all(&self.folder)?;
            let file = File::options().create(true).truncate(false).write(true).open(path)?;
            // Where the system has no locks, `Saves` still notices another window's writes.
            if let Err(TryLockError::WouldBlock) = file.try_lock() {
                return Err(StoreError::InUse);
            }
            self.lock = Some(file);
        }
        Ok(())
    }

    fn release(&mut self) {
        self.catch_up();
        self.lock = None;
    }
}

#[cfg(unix)]
fn is_at(file: &File, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let identity = |about: io::Result<fs::Metadata>| about.ok().map(|about| (about.dev(), about.ino()));
    identity(file.metadata()) == identity(fs::metadata(path))
}

#[cfg(not(unix))]
fn is_at(_file: &File, path: &Path) -> bool {
    path.exists()
}

fn finish(writer: Option<Writer>) -> io::Result<()> {
    writer.map_or(Ok(()), |writer| {
        writer.join().unwrap_or_else(|_| Err(io::Error::other("a write was cut off")))
    })
}

fn replace(folder: &Path, key: &str, value: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let scratch = folder.join(SCRATCH);
    let written = File::create(&scratch).and_then(|mut file| {
        file.write_all(value)?;
        file.sync_data()
    });
    written.and_then(|()| fs::rename(&scratch, folder.join(key))).inspect_err(|_| {
        // A half-written file would only take room on a disk that may be full.
        let _ = fs::remove_file(&scratch);
    })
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
