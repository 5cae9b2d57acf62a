//! The player's preferences.

use nanoserde::{DeJson, SerJson};

/// `nanoserde` ignores `Default` for a missing field, so each one that is not zero says so again.
#[derive(Clone, Debug, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct Settings {
    /// In percent.
    #[nserde(default = 80)]
    pub volume: u8,
    pub muted: bool,
    pub reduced_motion: bool,
    pub flat_view: bool,
    pub knight_facing: KnightFacing,
    /// Marks hanging pieces, and asks before a move that drops one.
    pub guard: bool,
    #[nserde(default = "true")]
    pub premove: bool,
    /// Marks attacked squares in Knight Ride.
    #[nserde(default = "true")]
    pub show_danger: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 80,
            muted: false,
            reduced_motion: false,
            flat_view: false,
            knight_facing: KnightFacing::default(),
            guard: false,
            premove: true,
            show_danger: true,
        }
    }
}

impl Settings {
    /// From 0 to 1.
    pub fn loudness(&self) -> f32 {
        if self.muted { 0.0 } else { f32::from(self.volume.min(100)) / 100.0 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerJson, DeJson)]
pub enum KnightFacing {
    #[default]
    Left,
    Right,
    Forward,
    Spin,
}
