//! Save files as docs/save-format.md describes them, made and read without the game's own code.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

pub fn seal(body: &str) -> String {
    format!("gachamate-save 1 {:08x}\n{body}", crc32fast::hash(format!("1\n{body}").as_bytes()))
}

pub fn body(file: &str) -> Result<&str> {
    let (header, body) = file.split_once('\n').context("the save has no header")?;
    let version = header.split(' ').nth(1).context("the save has no version")?;
    let checksum = crc32fast::hash(format!("{version}\n{body}").as_bytes());
    ensure!(header.ends_with(&format!(" {checksum:08x}")), "the save's checksum is wrong");
    Ok(body)
}

/// A new folder that is removed when this is dropped.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn inside(parent: &Path) -> Result<Self> {
        let path = parent.join(format!("gachamate-lab-{}", std::process::id()));
        fs::create_dir(&path).with_context(|| format!("cannot make {}", path.display()))?;
        Ok(Self(path))
    }

    pub fn join(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
