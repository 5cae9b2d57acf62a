//! A reason in a few words, for the tables that `lab` prints.

use chess_core::review::{Blow, Draw, Gain, Reason, Tactic, Trap};

pub fn of(reason: Reason) -> String {
    match reason {
        Reason::Allows(blow) => allowed(blow),
        Reason::IgnoresThreat(blow) => format!("ignores a threat and {}", allowed(blow)),
        Reason::LeavesPost(_, blow) => format!("removes its own defender and {}", allowed(blow)),
        Reason::OpensLine(_, blow) => format!("opens a line and {}", allowed(blow)),
        Reason::LosingTrade { taken, reply } => {
            format!("is a losing trade: a {} for a {taken}", reply.captured().unwrap_or(taken))
        }
        Reason::FallsFor(Trap::ScholarsMate, _) => "allows mate in 1: Scholar's mate".into(),
        Reason::FallsFor(Trap::FoolsMate, _) => "allows mate in 1: Fool's mate".into(),
        Reason::FallsFor(trap, _) => format!("falls for a known trap: {trap:?}"),
        Reason::Misses(blow) => format!("misses {}", gain(blow.gain)),
        Reason::Draws(Draw::Stalemate) => "gives stalemate".into(),
        Reason::Draws(kind) => format!("draws by {}", draw(kind)),
        Reason::AllowsDraw(kind, _) => format!("allows a draw by {}", draw(kind)),
        Reason::MissesDraw(kind) => format!("misses a draw by {}", draw(kind)),
        Reason::LosesCastling => "gives up castling".into(),
        Reason::KingInCentre(_) => "leaves the king in the centre".into(),
        Reason::OpensShelter(_) => "opens the king's shelter".into(),
        Reason::ExposesKing(_) => "allows a series of checks".into(),
        Reason::EarlyQueen(_) => "brings the queen out early".into(),
        Reason::SamePieceTwice(_) => "moves the same piece twice".into(),
        Reason::PawnsBeforePieces(_) => "moves a pawn before the pieces".into(),
        Reason::LosesTime(..) => "loses time".into(),
        Reason::WrongCapturer => "takes with the wrong piece".into(),
        Reason::LosesOpposition => "loses the opposition".into(),
        Reason::LeavesSquare(_) => "leaves the pawn's square".into(),
        Reason::GivesPassedPawn(_) => "gives a passed pawn".into(),
        Reason::IdleKing(_) => "keeps the king out".into(),
        Reason::TradesWhenBehind => "trades when behind".into(),
        Reason::TradesIntoPawnEnding => "trades into a worse pawn ending".into(),
        Reason::AvoidsTrade => "avoids a trade when ahead".into(),
    }
}

fn allowed(blow: Blow) -> String {
    match blow.gain {
        Gain::Capture(victim, _) => format!("hangs the {} on {}", victim.role, victim.square),
        Gain::Piece(victim) => format!("loses the {} on {}", victim.role, victim.square),
        Gain::Promotion(_) => "lets a pawn queen".into(),
        Gain::Material => "loses material by force".into(),
        other => format!("allows {}", gain(other)),
    }
}

fn gain(gain: Gain) -> String {
    match gain {
        Gain::Mate(moves) | Gain::BackRankMate(moves) => format!("mate in {moves}"),
        Gain::Capture(victim, _) | Gain::Piece(victim) => {
            format!("winning the {} on {}", victim.role, victim.square)
        }
        Gain::Promotion(_) => "queening a pawn".into(),
        Gain::Material => "a forced win of material".into(),
        Gain::Tactic(Tactic::Fork { .. }) => "a fork".into(),
        Gain::Tactic(Tactic::Pin { .. } | Tactic::PinnedGuard { .. }) => "a pin".into(),
        Gain::Tactic(Tactic::Skewer { .. }) => "a skewer".into(),
        Gain::Tactic(Tactic::Discovered { .. }) => "a discovered attack".into(),
        Gain::Tactic(Tactic::RemovesGuard { .. }) => "the removal of a defender".into(),
        Gain::Tactic(Tactic::Overload { .. }) => "an overload".into(),
        Gain::Tactic(Tactic::Trapped { .. }) => "the trapping of a piece".into(),
    }
}

fn draw(draw: Draw) -> &'static str {
    match draw {
        Draw::Stalemate => "stalemate",
        Draw::Repetition => "threefold repetition",
        Draw::PerpetualCheck => "perpetual check",
        Draw::DeadPosition => "insufficient material",
        Draw::FiftyMoves => "the fifty-move rule",
    }
}
