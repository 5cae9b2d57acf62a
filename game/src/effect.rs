//! What the app asks of the shell.

use crate::sound::Sound;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// The volume runs from 0 to 1.
    Play {
        sound: Sound,
        volume: f32,
    },
    /// Run `jobs::answer(request)` off the frame, after the lane's earlier jobs.
    StartJob {
        id: JobId,
        lane: Lane,
        request: String,
    },
    /// The reply is no longer wanted. The app drops it if it comes anyway.
    CancelJob(JobId),
    /// Say this to a screen reader.
    Announce(String),
    Copy(String),
    /// Send the clipboard's text as `Input::Paste`.
    RequestPaste,
    /// Let the player choose a file, and send it as `Input::File`.
    PickFile,
    /// Let the player keep a file.
    OfferFile {
        name: String,
        bytes: Vec<u8>,
    },
    ToggleFullscreen,
    /// Back was pressed with nowhere left to go. Android leaves the app; the others ignore it.
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JobId(pub u32);

/// Each lane has a worker to itself, so that analysis never delays a bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// The player is waiting for this.
    Foreground,
    Background,
}

/// When the app needs its next frame, input aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pace {
    /// Never.
    Still,
    /// About ten times a second: a clock runs, or a job is out.
    Waiting,
    /// As soon as the display allows.
    Animating,
}
