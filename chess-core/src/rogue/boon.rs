//! The prizes of a run.

/// A prize that lasts for the run. A power is a boon that comes with two uses, to spend when the player
/// chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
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

/// Each boon with its id in saves, its name and its description.
const TABLE: [(Boon, &str, &str, &str); 14] = [
    (Boon::Leap, "leap", "Knight's Leap", "Move or capture like a knight."),
    (Boon::Dash, "dash", "Rook's Dash", "Slide or capture up to three squares straight."),
    (Boon::Slip, "slip", "Bishop's Slip", "Slide or capture up to three squares diagonally."),
    (Boon::Swap, "swap", "Swap", "Trade places with a foe up to three squares away."),
    (Boon::Sling, "sling", "Sling", "Fell a foe within two squares, unless it is an elite."),
    (Boon::Wait, "wait", "Wait", "Stand still for a turn."),
    (Boon::Frost, "frost", "Frost", "Freeze the foes for two turns. They can still strike."),
    (Boon::Rewind, "rewind", "Rewind", "Take back a turn in which no foe struck."),
    (Boon::Heart, "heart", "Heart", "Gain a heart."),
    (Boon::Shield, "shield", "Shield", "The next two strikes cost no heart."),
    (Boon::Spear, "spear", "Spear", "Capture along ranks and files too."),
    (Boon::Lodestone, "lodestone", "Lodestone", "The key flies to you from up to two squares away."),
    (Boon::Lantern, "lantern", "Lantern", "Steps that lead into a trap are marked."),
    (Boon::Trophy, "trophy", "Trophy", "Every third capture wins a heart."),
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

    /// What the player knows it as.
    pub fn name(self) -> &'static str {
        TABLE[self as usize].2
    }

    /// What it does, in a sentence or two.
    pub fn description(self) -> &'static str {
        TABLE[self as usize].3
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
