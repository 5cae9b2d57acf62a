//! What the player asks for, and what comes of it.

use super::boon::Boon;
use super::cell::Cell;
use super::position::Foe;

/// One thing that the player does on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Step or capture.
    Move(Cell),
    /// Allowed only when the pawn has no move.
    Pass,
    /// Let the nearest foe strike, and so leave. Foes can wall the pawn in without ever attacking it, so this
    /// is allowed once the same position has come up three times.
    Provoke,
    /// Use a power that needs no square.
    Use(Boon),
    /// Use a power on a square.
    UseOn(Boon, Cell),
}

impl Command {
    /// The power that it spends.
    pub fn power(self) -> Option<Boon> {
        match self {
            Self::Use(boon) | Self::UseOn(boon, _) => Some(boon),
            _ => None,
        }
    }
}

/// Something that happened, in order. A [`Foe`] is given as it stood just before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// One use of a power is spent.
    Used(Boon),
    /// The pawn went to this square.
    Moved(Cell),
    /// The pawn removed a foe.
    Captured(Foe),
    /// The gate is now open.
    KeyTaken,
    /// A foe took a heart and left the board.
    Struck(Foe),
    /// A foe broke a shield and left the board.
    Parried(Foe),
    /// A foe went to this square.
    FoeMoved(Foe, Cell),
    /// A knight spent its turn changing step.
    Reared(Foe),
    /// The pawn has one more heart.
    HeartGained,
    /// The pawn reached the open gate.
    Cleared,
    /// It did so in no more turns than par, with no strike and no power.
    ParMet,
    /// The last heart is gone.
    Fell,
}

/// Why a command was not carried out. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// No board is being played.
    NotOnBoard,
    /// A board can be entered only from the courtyard.
    NotInCourtyard,
    /// The pawn has no key yet.
    GateLocked,
    /// The pawn, or the power used, does not reach that square.
    OutOfReach,
    /// The pawn has a move, so it cannot pass.
    MustMove,
    /// The position has not come up three times.
    NoStandoff,
    /// The pawn has no use of this power left.
    PowerUnavailable,
    /// There is no turn to take back, or a foe struck in it.
    NothingToRewind,
    /// Frost would add nothing yet.
    AlreadyFrozen,
    /// The power acts on foes, and none is left.
    NoFoes,
}

/// For developers. A player is told in the game's own messages.
impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "refused: {self:?}")
    }
}

impl std::error::Error for Refusal {}
