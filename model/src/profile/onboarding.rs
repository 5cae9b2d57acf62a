//! How far the guided start has got.

use nanoserde::{DeJson, SerJson};

/// The step that comes next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, SerJson, DeJson)]
pub enum Onboarding {
    #[default]
    Ride,
    Summon,
    Experience,
    Done,
}
