//! News about the save, and from the platform.

use assets::tr;
use model::save::{Content, ImportError, Notice, StoreError};

use crate::input;
use crate::ui::Tone;

/// Its title and its text.
pub fn save_notice(notice: &Notice) -> (String, String) {
    let part_unread = || tr!("save-part-unread-title");
    match notice {
        Notice::Restored => (tr!("save-restored-title"), tr!("save-restored")),
        Notice::Lost(content) => {
            let what = match content {
                Content::Profile => tr!("save-lost-profile"),
                Content::Games => tr!("save-lost-games"),
                Content::Activity => tr!("save-lost-activity"),
            };
            let advice = tr!("save-lost-advice");
            (tr!("save-lost-title"), super::sentences([what, advice]))
        }
        Notice::NewerVersion => (tr!("save-newer-title"), tr!("save-newer")),
        Notice::SecondWindow => (tr!("save-second-window-title"), tr!("save-second-window")),
        Notice::Unread => (tr!("save-unread-title"), tr!("save-unread")),
        Notice::CannotSave(StoreError::Full) => (tr!("save-full-title"), tr!("save-full")),
        Notice::CannotSave(cause) => {
            (tr!("save-failing-title"), tr!("save-failing", cause = store_error(cause)))
        }
        Notice::SavingAgain => (tr!("save-again-title"), saving_again()),
        Notice::PartUnread(Content::Games) => (part_unread(), tr!("save-games-unread")),
        Notice::PartUnread(Content::Activity | Content::Profile) => {
            (part_unread(), tr!("save-activity-unread"))
        }
        Notice::SetAside => (tr!("save-set-aside-title"), tr!("save-set-aside")),
    }
}

pub fn saving_again() -> String {
    tr!("save-again")
}

pub fn store_error(error: &StoreError) -> String {
    match error {
        StoreError::Full => tr!("save-cause-full"),
        StoreError::Denied => tr!("save-cause-denied"),
        StoreError::InUse => tr!("save-cause-in-use"),
        StoreError::Fetching => tr!("save-cause-fetching"),
        StoreError::NotKept => tr!("save-cause-not-kept"),
        StoreError::Other(cause) => cause.clone(),
    }
}

pub fn import_error(error: &ImportError) -> String {
    match error {
        ImportError::NotASave => tr!("save-import-foreign"),
        ImportError::Damaged => tr!("save-import-damaged"),
        ImportError::NewerVersion => tr!("save-import-newer"),
        ImportError::Unreadable => tr!("save-import-unreadable"),
        ImportError::NotSaving => tr!("save-import-not-loaded"),
        ImportError::NotStored(StoreError::Full) => tr!("save-import-no-room"),
        ImportError::NotStored(cause) => tr!("save-import-not-stored", cause = store_error(cause)),
    }
}

pub fn platform_notice(notice: &input::Notice) -> (Tone, String) {
    use input::Notice;
    let text = match notice {
        Notice::Saved(place) if place.is_empty() => return (Tone::Good, tr!("file-saved")),
        Notice::Saved(place) => return (Tone::Good, tr!("file-saved-to", place = place)),
        Notice::NotSaved(cause) => tr!("file-not-saved", cause = cause),
        Notice::NotRead(cause) => tr!("file-not-read", cause = cause),
        Notice::TooLarge(name) => {
            tr!("file-too-large", name = name, megabytes = Notice::LARGEST_FILE_MEGABYTES)
        }
        Notice::OutOfMemory => tr!("file-out-of-memory"),
        Notice::NoFileDialog => tr!("file-no-dialog"),
        Notice::NoFilePicker => tr!("file-no-picker"),
        Notice::NoClipboard => tr!("platform-no-clipboard"),
        Notice::NoFullScreen => tr!("platform-no-full-screen"),
    };
    (Tone::Warning, text)
}
