//! What the app asks of the shell.

use assets::packs::Pack;
use assets::sound::Sound;
use model::jobs::Order;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// The volume runs from 0 to 1.
    Play {
        sound: Sound,
        volume: f32,
    },
    /// What should play from now on.
    Music(Option<assets::sound::music::Cue>),
    Job(Order),
    /// Try again to get a pack that failed to load.
    FetchPack(Pack),
    /// Say this to a screen reader.
    Announce(String),
    Copy(String),
    /// Send the clipboard's text as `Input::Paste`.
    RequestPaste,
    /// On a device with no keys, let the player rewrite `text`, and send it as `Input::Written`.
    AskForText {
        label: String,
        text: String,
    },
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
