//! Refuses a file that cannot hold PGN.

use std::error::Error;
use std::fmt;

use crate::text;

/// The largest file that is read: 64 MB.
pub const MAX_FILE_BYTES: usize = 64 * 1024 * 1024;

/// How much of a file is looked at to tell its kind.
const SAMPLE_BYTES: usize = 4096;

const PACKED: [&[u8]; 5] = [b"PK\x03\x04", b"\x1f\x8b", b"\x28\xb5\x2f\xfd", b"BZh9", b"7z\xbc\xaf"];

/// Why a whole file is refused. It displays with what to do about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    /// It is larger than [`MAX_FILE_BYTES`].
    TooLarge,
    /// It is an archive.
    Packed,
    /// It is a formatted document.
    NotText,
    /// It holds zero bytes, as no text that can be decoded does.
    Zeros,
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooLarge => "the file is larger than the limit of 64 MB; split it into smaller files",
            Self::Packed => "the file is compressed; unpack it and open the PGN inside",
            Self::NotText => "the file is not plain text; save or export the games as PGN, in UTF-8",
            Self::Zeros => "the file is not plain text, or is UTF-16 without a byte-order mark, or UTF-32; save the games as PGN, in UTF-8",
        })
    }
}

impl Error for FileError {}

pub(super) fn text_of(bytes: &[u8]) -> Result<String, FileError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FileError::TooLarge);
    }
    if PACKED.iter().any(|magic| bytes.starts_with(magic)) {
        return Err(FileError::Packed);
    }
    let text = text::decode(bytes);
    if text.trim_end_matches('\0').bytes().take(SAMPLE_BYTES).any(|byte| byte == 0) {
        return Err(FileError::Zeros);
    }
    if text.starts_with("{\\rtf") || text.starts_with("%PDF") {
        return Err(FileError::NotText);
    }
    Ok(text.into_owned())
}
