//! The kinds of activity.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Match,
    Ride,
    Rogue,
    Review,
    Practice,
    Import,
    Transfer,
    Analysis,
}

impl Kind {
    pub const ALL: [Kind; 8] = [
        Kind::Match,
        Kind::Ride,
        Kind::Rogue,
        Kind::Review,
        Kind::Practice,
        Kind::Import,
        Kind::Transfer,
        Kind::Analysis,
    ];

    /// Its name in the save.
    pub(crate) fn name(self) -> &'static str {
        ["match", "ride", "rogue", "review", "practice", "import", "transfer", "analysis"][self as usize]
    }
}
