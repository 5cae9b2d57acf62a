//! What the player is told about their save.

use super::{Content, StoreError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// One copy of a part was damaged, and the other one loaded.
    Restored,
    /// Both copies of this were damaged.
    Lost(Content),
    NewerVersion,
    SecondWindow,
    /// The save could not be read at the start, so this run began without it.
    Unread,
    CannotSave(StoreError),
    SavingAgain,
    /// Some part other than the profile could not be read at the start.
    PartUnread(Content),
    /// This window had progress that the save it took over lacks.
    SetAside,
}
