//! Says what went wrong in everyday words, for someone who reads no notation and knows no jargon.

use assets::tr;
use chess_core::review::{Motif, Reason};
use chess_core::rules::{Color, Move, Role};

/// Calls the player's side "you", and any other by its colour.
#[derive(Clone, Copy)]
pub struct Narrator(pub Option<Color>);

impl Narrator {
    pub fn is_you(self, side: Color) -> bool {
        self.0 == Some(side)
    }

    /// A sentence on a move of `side`'s, to which `reply` is the best answer. It does not give away the better move.
    pub fn fault(self, reason: Reason, side: Color, reply: Option<Move>) -> String {
        let (rival, yours, theirs) = (!side, self.is_you(side), self.is_you(!side));
        match (reason, reply.map(Move::role)) {
            (Reason::AllowsMate(1), Some(piece)) if theirs => tr!("fault-you-mate", piece = piece),
            (Reason::AllowsMate(1), Some(piece)) => tr!("fault-mate", rival = rival, piece = piece),
            (Reason::AllowsMate(moves), _) if theirs => tr!("fault-you-force-mate", moves = moves),
            (Reason::AllowsMate(moves), _) => tr!("fault-forced-mate", rival = rival, moves = moves),
            (Reason::MissesMate(1), _) if yours => tr!("fault-you-missed-mate"),
            (Reason::MissesMate(1), _) => tr!("fault-missed-mate", side = side),
            (Reason::MissesMate(moves), _) if yours => tr!("fault-you-missed-forced-mate", moves = moves),
            (Reason::MissesMate(moves), _) => tr!("fault-missed-forced-mate", side = side, moves = moves),
            (Reason::Stalemates, _) if theirs => tr!("fault-you-stalemated"),
            (Reason::Stalemates, _) => tr!("fault-stalemate", rival = rival),
            (Reason::Hangs(piece, _), _) => self.taken(side, piece, reply),
            (Reason::LosingTrade(piece, taken), _) => {
                super::sentences([self.taken(side, piece, reply), tr!("fault-poor-trade", taken = taken)])
            }
            (Reason::Allows(motif), _) if theirs => tr!("fault-you-have-tactic", tactic = tactic(motif)),
            (Reason::Allows(motif), _) => tr!("fault-tactic", rival = rival, tactic = tactic(motif)),
            (Reason::Misses(motif), _) if yours => tr!("fault-you-missed-tactic", tactic = tactic(motif)),
            (Reason::Misses(motif), _) => tr!("fault-missed-tactic", side = side, tactic = tactic(motif)),
            (Reason::MissesCapture(piece, _), _) if yours => tr!("fault-you-missed-capture", piece = piece),
            (Reason::MissesCapture(piece, _), _) => tr!("fault-missed-capture", side = side, piece = piece),
            (Reason::LosesMaterial, _) if theirs => tr!("fault-you-win-material"),
            (Reason::LosesMaterial, _) => tr!("fault-material", rival = rival),
            (Reason::MissesMaterial, _) if yours => tr!("fault-you-missed-material"),
            (Reason::MissesMaterial, _) => tr!("fault-missed-material", side = side),
        }
    }

    fn taken(self, side: Color, piece: Role, reply: Option<Move>) -> String {
        let rival = !side;
        match reply.filter(|reply| reply.captured() == Some(piece)).map(Move::role) {
            Some(taker) if self.is_you(side) => {
                tr!("fault-yours-taken", piece = piece, rival = rival, taker = taker)
            }
            Some(taker) if self.is_you(rival) => {
                tr!("fault-you-take", side = side, piece = piece, taker = taker)
            }
            Some(taker) => tr!("fault-taken", side = side, piece = piece, rival = rival, taker = taker),
            None if self.is_you(side) => tr!("fault-yours-won", piece = piece),
            None => tr!("fault-won", side = side, piece = piece),
        }
    }
}

/// A tactic's name, and what that means.
pub fn tactic(motif: Motif) -> String {
    match motif {
        Motif::Fork => tr!("fault-fork"),
        Motif::Pin => tr!("fault-pin"),
        Motif::Skewer => tr!("fault-skewer"),
        Motif::DiscoveredAttack => tr!("fault-discovered-attack"),
    }
}
