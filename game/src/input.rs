//! What the shell tells the app.

use assets::packs::Pack;
use glam::Vec2;
use model::jobs::JobId;

/// Positions are in window pixels: logical ones on a desktop, CSS ones in a browser, dp on Android.
#[derive(Clone, Debug)]
pub enum Input {
    /// The left mouse button or the first finger went down.
    Press(Vec2),
    /// The pointer moved, pressed or not.
    Move(Vec2),
    Release(Vec2),
    /// The press ended without a release: a cancelled touch, a second finger, or lost focus.
    Cancel,
    /// The wheel turned; positive scrolls the content up by that many pixels.
    Scroll(f32),
    Key(Key),
    /// A printable character was typed.
    Char(char),
    Paste(String),
    /// A move, written out.
    Typed(String),
    /// A screen reader used the widget with this id.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only a page has a mirror"))]
    Assisted(String, Assist),
    /// The answer to `Effect::AskForText`.
    #[cfg_attr(
        not(any(target_arch = "wasm32", target_os = "android")),
        allow(dead_code, reason = "a desktop has keys")
    )]
    Written(String),
    /// A file that was dropped on the window or chosen after `Effect::PickFile`.
    File {
        name: String,
        bytes: Vec<u8>,
    },
    Notice(Notice),
    Resize(Viewport),
    /// Whether the system asks for less motion.
    ReducedMotion(bool),
    /// The app went to the background.
    Hidden,
    Shown,
    /// What `jobs::answer` returned for the job with this id.
    JobDone(JobId, String),
    /// A browser has fetched and installed it.
    #[cfg_attr(
        not(any(test, target_arch = "wasm32")),
        allow(dead_code, reason = "only a page fetches packs")
    )]
    PackArrived(Pack),
    #[cfg_attr(
        not(any(test, target_arch = "wasm32")),
        allow(dead_code, reason = "only a page fetches packs")
    )]
    PackFailed(Pack),
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only a page has a mirror"))]
pub enum Assist {
    Activate,
    Reveal,
    Step(Key),
    /// The id names a square of the board.
    Pick,
}

/// News from the platform. A cause is in the system's own words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "no one platform sends them all")]
pub enum Notice {
    /// With the file's name or path.
    Saved(String),
    NotSaved(String),
    NotRead(String),
    TooLarge(String),
    OutOfMemory,
    NoFileDialog,
    NoFilePicker,
    NoClipboard,
    NoFullScreen,
}

impl Notice {
    pub const LARGEST_FILE_MEGABYTES: u64 = 512;

    /// From the id that JavaScript or Java gives it.
    #[cfg(any(target_arch = "wasm32", target_os = "android"))]
    pub fn named(id: &str, detail: String) -> Notice {
        match id {
            "saved" => Notice::Saved(detail),
            "not-saved" => Notice::NotSaved(detail),
            "not-read" => Notice::NotRead(detail),
            "too-large" => Notice::TooLarge(detail),
            "out-of-memory" => Notice::OutOfMemory,
            "no-file-picker" => Notice::NoFilePicker,
            "no-clipboard" => Notice::NoClipboard,
            "no-full-screen" => Notice::NoFullScreen,
            _ => unreachable!("the platform sent the notice {id}"),
        }
    }
}

/// The keys that are not characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// Enter. A space does the same, outside a field.
    Confirm,
    /// Backspace.
    Erase,
    /// Escape, or Android's Back.
    Back,
    /// Tab.
    Next,
    /// Shift and Tab.
    Previous,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub size: Vec2,
    /// What cutouts and system bars cover: left, top, right, bottom.
    pub insets: [f32; 4],
}
