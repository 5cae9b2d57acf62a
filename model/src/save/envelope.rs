//! The line that heads every file of a save. Its shape is the same in every version.

use super::VERSION;

pub const MAGIC: &str = "gachamate-save";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It does not even start like a save.
    Foreign,
    Damaged,
    Newer,
}

pub fn seal(body: &str) -> Vec<u8> {
    seal_as(VERSION, body)
}

pub fn seal_as(version: u32, body: &str) -> Vec<u8> {
    [header(version, body).as_str(), "\n", body].concat().into_bytes()
}

pub fn unseal(bytes: &[u8]) -> Result<&str, Flaw> {
    if !bytes.starts_with(MAGIC.as_bytes()) {
        return Err(Flaw::Foreign);
    }
    let (first_line, body) =
        str::from_utf8(bytes).ok().and_then(|text| text.split_once('\n')).ok_or(Flaw::Damaged)?;
    let version = first_line.split(' ').nth(1).and_then(|word| word.parse().ok()).ok_or(Flaw::Damaged)?;
    if first_line != header(version, body) {
        return Err(Flaw::Damaged);
    }
    if version > VERSION { Err(Flaw::Newer) } else { Ok(body) }
}

pub fn is_of_this_version(bytes: &[u8]) -> bool {
    bytes.starts_with(format!("{MAGIC} {VERSION} ").as_bytes())
}

/// The checksum covers the version, so that a flipped bit cannot pass for a newer release.
fn header(version: u32, body: &str) -> String {
    let mut checksum = crc32fast::Hasher::new();
    checksum.update(format!("{version}\n").as_bytes());
    checksum.update(body.as_bytes());
    format!("{MAGIC} {version} {:08x}", checksum.finalize())
}
