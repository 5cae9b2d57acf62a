//! Every sound, synthesised as one family: wood for the board, bells for rewards, all in one key.

mod instruments;
mod master;
pub mod music;
mod room;
mod score;
#[cfg(test)]
mod tests;
mod track;

use gacha::Rarity;
pub use master::wav;
pub use track::RATE;

/// A numbered sound past the end of its range plays the last one; knocks go round again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Tap,
    Select,
    /// A piece lands. Take the variants in turn, so that no two moves in a row sound the same.
    Knock(u8),
    Capture,
    Check,
    Castle,
    Promote,
    Refuse,
    LowTime,
    Win,
    Loss,
    Draw,
    /// Each step is one note higher.
    Streak(u8),
    Penalty,
    /// One tick of a count-up.
    Count,
    Star(u8),
    Gem,
    Equip,
    /// Climbs for 1.2, 1.7 or 2.4 seconds, by rarity.
    Riser(Rarity),
    Chime(Rarity),
    Magma,
    Nebula,
    SunKing,
    Tide,
    Step,
    Wake,
    Key,
    Gate,
    Hurt,
    Boon,
}

impl Sound {
    pub const KNOCKS: u8 = 4;
    pub const STREAK_STEPS: u8 = 8;
    pub const STARS: u8 = 5;

    pub fn all() -> impl Iterator<Item = Self> {
        let interface = [Self::Tap, Self::Select, Self::Refuse, Self::Count, Self::Gem, Self::Equip];
        let board = [Self::Capture, Self::Check, Self::Castle, Self::Promote, Self::LowTime, Self::Penalty];
        let endings = [Self::Win, Self::Loss, Self::Draw];
        let rogue = [Self::Step, Self::Wake, Self::Key, Self::Gate, Self::Hurt, Self::Boon];
        (interface.into_iter())
            .chain((0..Self::KNOCKS).map(Self::Knock))
            .chain(board)
            .chain((0..Self::STREAK_STEPS).map(Self::Streak))
            .chain((0..Self::STARS).map(Self::Star))
            .chain(endings)
            .chain(rogue)
            .chain(Rarity::ALL.map(Self::Riser))
            .chain(Rarity::ALL.map(Self::Chime))
            .chain([Self::Magma, Self::Nebula, Self::SunKing, Self::Tide])
    }

    /// What a piece of this set adds to its knock.
    pub fn signature(set_id: &str) -> Option<Self> {
        match set_id {
            "magma" => Some(Self::Magma),
            "nebula" => Some(Self::Nebula),
            "sun-king" => Some(Self::SunKing),
            "tide" => Some(Self::Tide),
            _ => None,
        }
    }

    /// The same sound as it appears in `all`.
    pub fn in_range(self) -> Self {
        match self {
            Self::Knock(variant) => Self::Knock(variant % Self::KNOCKS),
            Self::Streak(step) => Self::Streak(step.min(Self::STREAK_STEPS - 1)),
            Self::Star(star) => Self::Star(star.min(Self::STARS - 1)),
            other => other,
        }
    }

    /// A WAV file: 44.1 kHz, 16 bits, mono.
    pub fn wav(self) -> Vec<u8> {
        master::wav(&self.samples())
    }

    /// At [`RATE`], from −1 to 1.
    pub fn samples(self) -> Vec<f32> {
        master::finish(score::perform(self.in_range()), self.loudness())
    }

    /// In decibels under full scale. Sounds that come many times a second sit behind the others.
    fn loudness(self) -> f32 {
        match self {
            Self::Tap | Self::Select | Self::Count | Self::Step | Self::Gem => -28.0,
            Self::Magma | Self::Nebula | Self::SunKing | Self::Tide | Self::Refuse | Self::LowTime => -25.0,
            Self::Win | Self::Chime(_) => -20.0,
            _ => -22.0,
        }
    }
}
