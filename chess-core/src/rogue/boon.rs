//! The prizes of a run.

/// A prize that lasts for the run. A power is a boon that comes with two uses, to spend when the player
/// chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Boon {
    /// Move or capture like a knight.
    Leap,
    /// Slide like a rook.
    Dash,
    /// Slide like a bishop.
    Slip,
    /// Trade places with a foe.
    Swap,
    /// Remove a foe from a distance.
    Sling,
    /// Stand still for a turn.
    Wait,
    /// Stop the foes for two turns.
    Frost,
    /// Take back a turn.
    Rewind,
    /// One more heart.
    Heart,
    /// Turn aside two strikes.
    Shield,
    /// Capture along ranks and files too.
    Spear,
    /// Take the key from a neighbouring square.
    Lodestone,
    /// See which moves lead into a trap.
    Lantern,
    /// Captures win hearts.
    Trophy,
}

/// Each boon with its id in saves.
const TABLE: [(Boon, &str); 14] = [
    (Boon::Leap, "leap"),
    (Boon::Dash, "dash"),
    (Boon::Slip, "slip"),
    (Boon::Swap, "swap"),
    (Boon::Sling, "sling"),
    (Boon::Wait, "wait"),
    (Boon::Frost, "frost"),
    (Boon::Rewind, "rewind"),
    (Boon::Heart, "heart"),
    (Boon::Shield, "shield"),
    (Boon::Spear, "spear"),
    (Boon::Lodestone, "lodestone"),
    (Boon::Lantern, "lantern"),
    (Boon::Trophy, "trophy"),
];

impl Boon {
    /// Every boon.
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|row| row.0)
    }

    /// A lower-case word that never changes.
    pub fn id(self) -> &'static str {
        TABLE[self as usize].1
    }

    /// Whether the player chooses when to use it.
    pub fn is_power(self) -> bool {
        self.needs_square() || matches!(self, Self::Wait | Self::Frost | Self::Rewind)
    }

    /// Whether it is a power that is used on a square.
    pub fn needs_square(self) -> bool {
        matches!(self, Self::Leap | Self::Dash | Self::Slip | Self::Swap | Self::Sling)
    }
}
