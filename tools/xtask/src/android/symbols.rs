//! `game/android/symbols.txt`: what the library may ask of Android.

use anyhow::{Context, Result};

use crate::workspace::read_text;

/// One line of the list.
pub struct Group {
    pub library: String,
    /// The API level from which Android has these, or 21, where arm64 began.
    pub api: u32,
    pub names: Vec<String>,
}

pub fn read() -> Result<Vec<Group>> {
    let group = |line: &str| {
        let mut words = line.split_whitespace().map(str::to_owned);
        Some(Group { library: words.next()?, api: words.next()?.parse().ok()?, names: words.collect() })
    };
    let text = read_text(&super::source().join("symbols.txt"))?;
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| group(line).with_context(|| format!("bad line in symbols.txt: {line}"))).collect()
}
