//! Big data. A browser fetches it behind the first screen, and every other build has it inside.

use std::sync::OnceLock;

/// A file in `packs/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pack {
    /// One puzzle a line, from the easiest up, in the text form of `chess_core::puzzle::Puzzle`.
    Puzzles,
}

static INSTALLED: [OnceLock<Vec<u8>>; Pack::ALL.len()] = [const { OnceLock::new() }; Pack::ALL.len()];

impl Pack {
    /// Every pack. The page knows each by its place here.
    pub const ALL: [Pack; 1] = [Pack::Puzzles];

    /// Its name in `packs/`.
    pub fn file_name(self) -> &'static str {
        match self {
            Pack::Puzzles => "puzzles.txt",
        }
    }

    /// `None` in a browser until it has been installed.
    pub fn bytes(self) -> Option<&'static [u8]> {
        self.embedded().or_else(|| INSTALLED[self as usize].get().map(Vec::as_slice))
    }

    /// Hands over what the page has fetched and checked. Only the first call counts.
    pub fn install(self, bytes: Vec<u8>) {
        INSTALLED[self as usize].get_or_init(|| bytes);
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn embedded(self) -> Option<&'static [u8]> {
        Some(match self {
            Pack::Puzzles => include_bytes!("../packs/puzzles.txt"),
        })
    }

    #[cfg(target_arch = "wasm32")]
    fn embedded(self) -> Option<&'static [u8]> {
        None
    }
}

/// The lines of [`Pack::Puzzles`]. There are none until it has come.
pub fn puzzles() -> std::str::Lines<'static> {
    Pack::Puzzles.bytes().and_then(|bytes| str::from_utf8(bytes).ok()).unwrap_or_default().lines()
}
