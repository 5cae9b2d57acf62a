//! Turns a file's bytes into text, whichever way it was saved.

use std::error::Error;
use std::fmt;

/// The largest file that is read: 64 MB.
pub const MAX_FILE_BYTES: usize = 64 * 1024 * 1024;

/// How much of a file is looked at to tell its kind.
const SAMPLE_BYTES: usize = 4096;

/// What Windows-1252 has at 0x80 to 0x9F, where it differs from Latin-1.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}', '\u{90}',
    '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

const PACKED: [&[u8]; 5] = [b"PK\x03\x04", b"\x1f\x8b", b"\x28\xb5\x2f\xfd", b"BZh9", b"7z\xbc\xaf"];

/// Why a whole file is refused. It displays with what to do about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileError(&'static str);

impl FileError {
    pub(super) const TOO_LARGE: Self =
        Self("the file is larger than the limit of 64 MB; split it into smaller files");
    pub(super) const PACKED: Self = Self("the file is compressed; unpack it and open the PGN inside");
    pub(super) const NOT_TEXT: Self = Self("the file is not plain text; save or export the games as PGN");
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl Error for FileError {}

pub(super) fn decode(bytes: &[u8]) -> Result<String, FileError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FileError::TOO_LARGE);
    }
    if PACKED.iter().any(|magic| bytes.starts_with(magic)) {
        return Err(FileError::PACKED);
    }
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if mostly_zero(bytes, 1) => utf16(bytes, u16::from_le_bytes),
        _ if mostly_zero(bytes, 0) => utf16(bytes, u16::from_be_bytes),
        _ => utf8_or_windows(bytes),
    };
    let has_zeros = text.trim_end_matches('\0').bytes().take(SAMPLE_BYTES).any(|byte| byte == 0);
    if has_zeros || text.starts_with("{\\rtf") || text.starts_with("%PDF") {
        return Err(FileError::NOT_TEXT);
    }
    Ok(text)
}

/// PGN is nearly all ASCII, so UTF-16 without a mark shows as a zero in every other byte.
fn mostly_zero(bytes: &[u8], side: usize) -> bool {
    let pairs = bytes[..bytes.len().min(SAMPLE_BYTES)].chunks_exact(2);
    let count = pairs.len();
    pairs.filter(|pair| pair[side] == 0).count() * 2 > count
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    char::decode_utf16(units).map(|unit| unit.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Decides byte by byte, because collections are often joined from files in both encodings.
fn utf8_or_windows(bytes: &[u8]) -> String {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.to_owned();
    }
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|&byte| match byte {
            0x80..=0x9f => WINDOWS_1252[usize::from(byte - 0x80)],
            _ => char::from(byte),
        }));
    }
    text
}
