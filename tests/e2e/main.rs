//! The real program in a real window, and the real site in real browsers, played by real input.

mod browser;
mod delivery;
mod driven;
mod in_browser;
mod in_window;
mod journey;
mod player;
mod site;
mod soak;
mod storage;
mod unseen;
mod window;

use std::path::{Path, PathBuf};

/// An empty folder that stays after the test, with a screenshot in it if the test failed.
fn scratch(name: &str) -> PathBuf {
    let test = std::thread::current().name().unwrap_or("e2e").replace("::", "-");
    xtask::workspace::empty_folder(Path::new(env!("CARGO_TARGET_TMPDIR")).join(test).join(name)).unwrap()
}
