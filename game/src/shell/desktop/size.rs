//! The window's size, and remembering it between runs.

use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::{fmt, fs};

use glam::Vec2;

const SHORTEST_SIDE: u32 = 200;
const LONGEST_SIDE: u32 = 16_384;

/// In the app's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl Default for Size {
    fn default() -> Size {
        Size { width: 1280, height: 720 }
    }
}

impl From<Vec2> for Size {
    fn from(size: Vec2) -> Size {
        Size { width: size.x.round() as u32, height: size.y.round() as u32 }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Size, String> {
        let sides = text.trim().split_once(['x', 'X', '×']);
        let (width, height) = sides
            .and_then(|(width, height)| Some((width.parse().ok()?, height.parse().ok()?)))
            .ok_or("write a width and a height, such as 1280x720")?;
        if [width, height].iter().all(|side| (SHORTEST_SIDE..=LONGEST_SIDE).contains(side)) {
            Ok(Size { width, height })
        } else {
            Err(format!("each side must be from {SHORTEST_SIDE} to {LONGEST_SIDE} pixels"))
        }
    }
}

/// This is no part of the save, because it belongs to one machine's screen.
pub struct SizeMemory {
    file: PathBuf,
    last_seen: Option<Size>,
}

impl SizeMemory {
    pub fn new(save_dir: &Path) -> SizeMemory {
        SizeMemory { file: save_dir.join("window-size"), last_seen: None }
    }

    pub fn recall(&self) -> Option<Size> {
        fs::read_to_string(&self.file).ok()?.parse().ok()
    }

    /// Keeps the size if it has changed. The first one is what was asked for, not the player's choice.
    pub fn notice(&mut self, size: Size) {
        // Windows gives a minimised window a size of one pixel.
        if size.width.min(size.height) >= SHORTEST_SIDE
            && self.last_seen.replace(size).is_some_and(|last| last != size)
        {
            // The app has warned already if the folder cannot be written.
            let _ = fs::write(&self.file, size.to_string());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Size, SizeMemory};

    #[test]
    fn the_size_of_a_minimised_window_is_not_remembered() {
        let folder = std::env::temp_dir().join(format!("gachamate-size-{}", std::process::id()));
        std::fs::create_dir_all(&folder).unwrap();
        let mut memory = SizeMemory::new(&folder);
        [(1280, 720), (900, 600), (1, 1)]
            .into_iter()
            .for_each(|(width, height)| memory.notice(Size { width, height }));
        assert_eq!(memory.recall(), Some(Size { width: 900, height: 600 }));
        std::fs::remove_dir_all(folder).unwrap();
    }
}
