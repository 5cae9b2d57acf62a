//! Why a move was bad, in plain words.

use std::fmt;

use super::Motif;
use crate::rules::{Role, Square};

/// What a move did wrong. It displays as what follows the move in a sentence: "hangs the knight on f3".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The opponent now mates in this many moves.
    AllowsMate(u32),
    /// There was a mate in this many moves.
    MissesMate(u32),
    /// It stalemates an opponent who was losing.
    Stalemates,
    /// This piece can now be taken at a profit.
    Hangs(Role, Square),
    /// It gives up the first piece to take the second.
    LosingTrade(Role, Role),
    /// The opponent now wins material with a tactic.
    Allows(Motif),
    /// A tactic would have won material.
    Misses(Motif),
    /// This piece could have been taken at a profit.
    MissesCapture(Role, Square),
    /// The opponent now wins material by a forced line that has no simpler name.
    LosesMaterial,
    /// Such a line would have won material.
    MissesMaterial,
}

impl Reason {
    /// The kind of mistake that this is.
    pub fn weakness(self) -> Weakness {
        match self {
            Self::AllowsMate(_) => Weakness::KingSafety,
            Self::MissesMate(_) | Self::Stalemates => Weakness::Finishing,
            Self::Hangs(..) => Weakness::HangingPieces,
            Self::LosingTrade(..) => Weakness::Trades,
            Self::MissesCapture(..) => Weakness::FreePieces,
            Self::LosesMaterial | Self::MissesMaterial => Weakness::Combinations,
            Self::Allows(motif) | Self::Misses(motif) => match motif {
                Motif::Fork => Weakness::Forks,
                Motif::Pin => Weakness::Pins,
                Motif::Skewer => Weakness::Skewers,
                Motif::DiscoveredAttack => Weakness::DiscoveredAttacks,
            },
        }
    }

    /// Whether the proof is the line that should have been played, rather than the opponent's reply.
    pub fn is_missed_chance(self) -> bool {
        matches!(
            self,
            Self::MissesMate(_)
                | Self::Stalemates
                | Self::Misses(_)
                | Self::MissesCapture(..)
                | Self::MissesMaterial
        )
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AllowsMate(moves) => write!(f, "allows mate in {moves}"),
            Self::MissesMate(moves) => write!(f, "misses mate in {moves}"),
            Self::Stalemates => f.write_str("gives stalemate"),
            Self::Hangs(role, square) => write!(f, "hangs the {role} on {square}"),
            Self::LosingTrade(given, taken) => write!(f, "is a losing trade: a {given} for a {taken}"),
            Self::Allows(motif) => write!(f, "allows a {motif}"),
            Self::Misses(motif) => write!(f, "misses a {motif}"),
            Self::MissesCapture(role, square) => write!(f, "misses winning the {role} on {square}"),
            Self::LosesMaterial => f.write_str("loses material by force"),
            Self::MissesMaterial => f.write_str("misses a forced win of material"),
        }
    }
}

/// A kind of mistake, counted over many games to say what to work on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weakness {
    /// Leaving pieces to be taken.
    HangingPieces,
    /// Not taking what is offered.
    FreePieces,
    /// Giving more than is taken.
    Trades,
    /// Allowing mate.
    KingSafety,
    /// Missing mate.
    Finishing,
    /// Allowing or missing forks.
    Forks,
    /// Allowing or missing pins.
    Pins,
    /// Allowing or missing skewers.
    Skewers,
    /// Allowing or missing discovered attacks.
    DiscoveredAttacks,
    /// Allowing or missing longer forced lines.
    Combinations,
}
