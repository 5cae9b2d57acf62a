//! Keeps the app's description of the screen in a file, for tests that play the real window.

use std::path::PathBuf;
use std::{fs, io};

pub struct ProbeFile {
    path: PathBuf,
    scratch: PathBuf,
    written: String,
}

impl ProbeFile {
    /// Fails now if the file could never be written, and removes what an earlier run left in it.
    pub fn new(path: PathBuf) -> Result<ProbeFile, String> {
        let scratch = path.with_added_extension("tmp");
        let probe = ProbeFile { path, scratch, written: String::new() };
        match probe.clear() {
            Ok(()) => Ok(probe),
            Err(error) => Err(format!("cannot write the probe to {}: {error}", probe.path.display())),
        }
    }

    fn clear(&self) -> io::Result<()> {
        if self.path.exists() && !self.path.is_file() {
            return Err(io::Error::other("it is not a plain file"));
        }
        fs::write(&self.scratch, "")?;
        fs::remove_file(&self.scratch)?;
        if self.path.exists() { fs::remove_file(&self.path) } else { Ok(()) }
    }

    /// A reader sees the old text or the new, never a part. After a failure, the next frame tries again.
    pub fn publish(&mut self, json: String) {
        if json != self.written
            && fs::write(&self.scratch, &json).and_then(|()| fs::rename(&self.scratch, &self.path)).is_ok()
        {
            self.written = json;
        }
    }
}
