//! The ideas that mistakes are sorted by, for a review's takeaway and for what to work on.

use super::{Blow, Gain, Reason, Tactic};

/// The idea behind a mistake, fine enough for one lesson to teach it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Topic {
    HangingPieces,
    Threats,
    FreePieces,
    CountingTrades,
    StoppingMate,
    BackRank,
    FindingMate,
    Forks,
    Pins,
    Skewers,
    DiscoveredAttacks,
    Defenders,
    TrappedPieces,
    ForcingLines,
    PassedPawns,
    AvoidingDraws,
    SavingDraws,
    KingSafety,
    Development,
    OpeningTraps,
    Opposition,
    ActiveKing,
    WhenToTrade,
}

impl Reason {
    /// The idea that this mistake is about.
    pub fn topic(self) -> Topic {
        match self {
            Self::Allows(blow) => topic_of(blow, Topic::StoppingMate, Topic::HangingPieces),
            Self::Misses(blow) => topic_of(blow, Topic::FindingMate, Topic::FreePieces),
            Self::IgnoresThreat(blow) => topic_of(blow, Topic::StoppingMate, Topic::Threats),
            Self::LeavesPost(_, blow) | Self::OpensLine(_, blow) => {
                topic_of(blow, Topic::StoppingMate, Topic::HangingPieces)
            }
            Self::LosingTrade { .. } | Self::WrongCapturer => Topic::CountingTrades,

            Self::FallsFor(..) => Topic::OpeningTraps,
            Self::Draws(_) | Self::AllowsDraw(..) => Topic::AvoidingDraws,
            Self::MissesDraw(_) => Topic::SavingDraws,
            Self::LosesCastling | Self::KingInCentre(_) | Self::OpensShelter(_) | Self::ExposesKing(_) => {
                Topic::KingSafety
            }
            Self::EarlyQueen(_)
            | Self::SamePieceTwice(_)
            | Self::PawnsBeforePieces(_)
            | Self::LosesTime(..) => Topic::Development,
            Self::LosesOpposition => Topic::Opposition,
            Self::LeavesSquare(_) | Self::GivesPassedPawn(_) => Topic::PassedPawns,
            Self::IdleKing(_) => Topic::ActiveKing,
            Self::TradesWhenBehind | Self::TradesIntoPawnEnding | Self::AvoidsTrade => Topic::WhenToTrade,
        }
    }
}

fn topic_of(blow: Blow, of_mate: Topic, of_capture: Topic) -> Topic {
    match blow.gain {
        Gain::BackRankMate(_) if of_mate == Topic::StoppingMate => Topic::BackRank,
        Gain::Mate(_) | Gain::BackRankMate(_) => of_mate,
        Gain::Capture(..) => of_capture,
        Gain::Promotion(_) => Topic::PassedPawns,
        Gain::Piece(_) | Gain::Material => Topic::ForcingLines,
        Gain::Tactic(tactic) => tactic.topic(),
    }
}

impl Tactic {
    /// The idea that this tactic is an example of.
    pub fn topic(self) -> Topic {
        match self {
            Self::Fork { .. } => Topic::Forks,
            Self::Pin { .. } | Self::PinnedGuard { .. } => Topic::Pins,
            Self::Skewer { .. } => Topic::Skewers,
            Self::Discovered { .. } => Topic::DiscoveredAttacks,
            Self::RemovesGuard { .. } | Self::Overload { .. } => Topic::Defenders,
            Self::Trapped { .. } => Topic::TrappedPieces,
        }
    }
}

impl Topic {
    /// The kind of mistake that it counts as, if puzzles can train it.
    pub fn weakness(self) -> Option<Weakness> {
        Some(match self {
            Self::HangingPieces | Self::Threats => Weakness::HangingPieces,
            Self::FreePieces => Weakness::FreePieces,
            Self::CountingTrades => Weakness::Trades,
            Self::StoppingMate | Self::BackRank | Self::KingSafety => Weakness::KingSafety,
            Self::FindingMate | Self::AvoidingDraws => Weakness::Finishing,
            Self::Forks => Weakness::Forks,
            Self::Pins => Weakness::Pins,
            Self::Skewers => Weakness::Skewers,
            Self::DiscoveredAttacks => Weakness::DiscoveredAttacks,
            Self::Defenders | Self::TrappedPieces | Self::ForcingLines => Weakness::Combinations,
            Self::Development | Self::OpeningTraps => Weakness::Opening,
            Self::PassedPawns | Self::Opposition | Self::ActiveKing => Weakness::Endings,
            Self::SavingDraws | Self::WhenToTrade => return None,
        })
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
    /// Slow development, and known traps.
    Opening,
    /// Misplaying kings and passed pawns.
    Endings,
}
