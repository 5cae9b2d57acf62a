//! What the player is told about their save.

use std::fmt;

use super::StoreError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// One copy of a part was damaged, and the other one loaded.
    Restored,
    /// Both copies of this were damaged.
    Lost(&'static str),
    NewerVersion,
    SecondWindow,
    /// The save could not be read at the start, so this run began without it.
    Unread,
    CannotSave(StoreError),
    SavingAgain,
    /// Some part other than the profile could not be read at the start.
    PartUnread(&'static str),
    /// This window had progress that the save it took over lacks.
    SetAside,
}

impl Notice {
    pub fn title(&self) -> &'static str {
        match self {
            Self::Restored => "Save restored",
            Self::Lost(_) => "Save damaged",
            Self::NewerVersion => "Save from a newer version",
            Self::SecondWindow => "Open in another window",
            Self::Unread => "Save not loaded",
            Self::CannotSave(StoreError::Full) => "Storage is full",
            Self::CannotSave(_) => "Not saving",
            Self::SavingAgain => "Saved",
            Self::PartUnread(_) => "Save partly loaded",
            Self::SetAside => "Two saves",
        }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Restored => {
                write!(
                    f,
                    "Part of your save was damaged. It was set aside, and the last good copy was loaded."
                )
            }
            Self::Lost(what) => write!(
                f,
                "The save of {what} was damaged, and so was its spare copy. The damaged files were set aside. \
                 If you have exported your save, you can import it in Settings."
            ),
            Self::NewerVersion => write!(
                f,
                "Your save is from a newer version of Gachamate, and was left untouched. Update the game to use \
                 it. Nothing that you do here is saved."
            ),
            Self::SecondWindow => {
                write!(f, "Only one window can save at a time. Close the other one, and this one takes over.")
            }
            Self::Unread => write!(
                f,
                "Your save could not be read, and was left untouched. Start the game again to load it. Nothing \
                 that you do here is saved."
            ),
            Self::CannotSave(StoreError::Full) => write!(
                f,
                "There is no room to save your progress. Nothing has been deleted. You can play on, and it will be \
                 saved as soon as there is room. To be safe, export your save."
            ),
            Self::CannotSave(cause) => write!(
                f,
                "Your progress cannot be saved: {cause}. You can play on, and it will be saved as soon as it can \
                 be. To be safe, export your save."
            ),
            Self::SavingAgain => write!(f, "Saving works again, and all your progress is saved."),
            Self::PartUnread(what) => write!(
                f,
                "The save of {what} could not be read, and an export would lack it. Start the game again to load it."
            ),
            Self::SetAside => write!(
                f,
                "The other window had a different save, which is now loaded. This window's is under Earlier saves, \
                 in Settings."
            ),
        }
    }
}
