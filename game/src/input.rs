//! What the shell tells the app.

use glam::Vec2;

use crate::effect::JobId;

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
    /// A file that was dropped on the window or chosen after `Effect::PickFile`, or why it cannot be read.
    File {
        name: String,
        bytes: Result<Vec<u8>, String>,
    },
    /// Something for the player to read, such as where a file was saved.
    Notice(String),
    Resize(Viewport),
    /// Whether the system asks for less motion.
    ReducedMotion(bool),
    /// The app went to the background.
    Hidden,
    Shown,
    /// What `jobs::answer` returned for the job with this id.
    JobDone(JobId, String),
}

/// The keys that are not characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Key {
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// Enter or Space.
    Confirm,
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
