//! Everything that touches a window, a speaker, a thread or a browser.
//!
//! `frames` runs the app the same way everywhere. What differs is behind `host::Host`, which
//! `desktop`, `browser` and `android` each implement.

#[cfg(target_os = "android")]
mod android;
mod audio;
#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod desktop;
mod events;
mod frames;
mod host;
// macroquad brings a font and widgets of its own, which a page should not have to download.
#[cfg(not(target_arch = "wasm32"))]
mod macroquad_window;
mod render;
#[cfg(not(target_arch = "wasm32"))]
mod workers;

#[cfg(target_os = "android")]
use android as platform;
#[cfg(target_arch = "wasm32")]
use browser as platform;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
use desktop as platform;

/// Starts the game. On a desktop this reads the command line, and returns when the window closes.
pub fn run() -> std::process::ExitCode {
    platform::run()
}
