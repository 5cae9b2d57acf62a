//! Says what went wrong in everyday words, for someone who reads no notation and knows no jargon.

use chess_core::review::{Motif, Reason};
use chess_core::rules::{Color, Move};

use crate::screens::chrome::capitalised;

/// Calls the player's side "you", and any other by its colour.
#[derive(Clone, Copy)]
pub struct Narrator(pub Option<Color>);

impl Narrator {
    pub fn who(self, side: Color) -> String {
        if self.0 == Some(side) { "you".to_owned() } else { side.to_string() }
    }

    pub fn whose(self, side: Color) -> String {
        if self.0 == Some(side) { "your".to_owned() } else { format!("{side}'s") }
    }

    /// A sentence on a move of `mover`'s, to which `reply` is the best answer. It does not give away the better move.
    pub fn fault(self, reason: Reason, mover: Color, reply: Option<Move>) -> String {
        let (they, theirs, rival) = (self.who(mover), self.whose(mover), self.who(!mover));

        let by = |role| {
            let taker = reply.filter(|reply| reply.captured() == Some(role));
            taker
                .map_or("won".to_owned(), |taker| format!("taken by {} {}", self.whose(!mover), taker.role()))
        };
        capitalised(&match (reason, reply) {
            (Reason::AllowsMate(1), Some(reply)) => {
                format!("{} {} can then give checkmate.", self.whose(!mover), reply.role())
            }
            (Reason::AllowsMate(moves), _) => format!("{rival} can then force checkmate in {moves} moves."),
            (Reason::MissesMate(1), _) => format!("{they} could have given checkmate."),
            (Reason::MissesMate(moves), _) => format!("{they} could have forced checkmate in {moves} moves."),
            (Reason::Stalemates, _) => format!("that leaves {rival} no move: a draw by stalemate."),
            (Reason::Hangs(role, _), _) => format!("{theirs} {role} can be {}.", by(role)),
            (Reason::LosingTrade(given, taken), _) => {
                format!("{theirs} {given} can be {}, and it only got a {taken}.", by(given))
            }
            (Reason::Allows(motif), _) => format!("{rival} can answer with a {}", tactic(motif)),
            (Reason::Misses(motif), _) => format!("{they} missed a {}", tactic(motif)),
            (Reason::MissesCapture(role, _), _) => format!("{they} could have won a {role}."),
            (Reason::LosesMaterial, _) => format!("{rival} can then win pieces or pawns by force."),
            (Reason::MissesMaterial, _) => format!("{they} could have won pieces or pawns by force."),
            _ => format!("it {reason}."),
        })
    }
}

/// A tactic's name, and what that means.
pub fn tactic(motif: Motif) -> String {
    match motif {
        Motif::Fork => "fork: one piece attacks two at once.".to_owned(),
        Motif::Pin => "pin: a piece is stuck in front of a greater one.".to_owned(),
        Motif::Skewer => "skewer: a piece must flee, and the one behind it falls.".to_owned(),
        Motif::DiscoveredAttack => "discovered attack: one piece clears the way for another.".to_owned(),
        _ => format!("{motif}."),
    }
}

#[cfg(test)]
mod tests {
    use chess_core::notation::{fen, uci};
    use chess_core::rules::{Role, Square};

    use super::{Color, Narrator, Reason};

    #[test]
    fn a_fault_is_told_from_the_players_side() {
        let position = fen::read("4k3/8/8/8/6b1/5N2/8/4K3 b - - 0 1").unwrap();
        let told = |player, reply| {
            let reply = uci::read(&position, reply).ok();
            Narrator(player).fault(Reason::Hangs(Role::Knight, Square::F3), Color::White, reply)
        };
        assert_eq!(told(Some(Color::White), "g4f3"), "Your knight can be taken by Black's bishop.");
        assert_eq!(told(Some(Color::Black), "g4f3"), "White's knight can be taken by your bishop.");
        assert_eq!(told(None, "e8e7"), "White's knight can be won.");
    }
}
