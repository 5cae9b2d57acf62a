//! The player's preferences.

use nanoserde::{DeJson, SerJson};

/// `nanoserde` ignores `Default` for a missing field, so each one that is not zero says so again.
#[derive(Clone, Debug, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct Settings {
    /// In percent.
    #[nserde(default = 80)]
    pub volume: u8,
    #[nserde(default = 60)]
    pub music_volume: u8,
    pub muted: bool,
    pub reduced_motion: bool,
    /// The player wants motion although the system asks for less.
    pub full_motion: bool,
    pub flat_view: bool,
    /// A tag; empty to follow the system.
    pub language: String,
    /// From 0 to 50.
    pub text_growth_percent: u8,
    /// Signals are in colours that colour-blind players can tell apart.
    pub safe_colours: bool,
    pub knight_facing: KnightFacing,
    /// Marks hanging pieces, and asks before a move that drops one.
    pub guard: bool,
    /// Whether matches are coached; `None` until the player chooses.
    pub coached: Option<bool>,
    /// Opponents talk.
    #[nserde(default = "true")]
    pub talk: bool,
    #[nserde(default = "true")]
    pub premove: bool,
    /// Marks attacked squares in Knight Ride.
    #[nserde(default = "true")]
    pub show_danger: bool,
    /// How many games and pulls there must be to lose before a backup is offered again.
    pub next_backup_offer: u64,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 80,
            music_volume: 60,
            muted: false,
            reduced_motion: false,
            full_motion: false,
            flat_view: false,
            language: String::new(),
            text_growth_percent: 0,
            safe_colours: false,
            knight_facing: KnightFacing::default(),
            guard: false,
            coached: None,
            talk: true,
            premove: true,
            show_danger: true,
            next_backup_offer: 0,
        }
    }
}

impl Settings {
    pub fn reduces_motion(&self, system_asks: bool) -> bool {
        self.reduced_motion || (system_asks && !self.full_motion)
    }

    /// Choosing what the system asks for goes back to following it.
    pub fn choose_motion(&mut self, reduced: bool, system_asks: bool) {
        (self.reduced_motion, self.full_motion) = (reduced && !system_asks, !reduced && system_asks);
    }

    /// From 0 to 1.
    pub fn music_loudness(&self) -> f32 {
        if self.muted { 0.0 } else { f32::from(self.music_volume.min(100)) / 100.0 }
    }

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
