//! A hint in three steps, and what the other side threatens.

use chess_core::review::{Gain, Hint, Purpose, Tactic, Threat};
use chess_core::rules::{Color, Role};

use super::purposes::{purpose, wins};
use super::{Ink, Sentence, Voice, move_name};

/// What to look for; which piece; and the move with its reason.
pub fn hint(Hint { mv, purpose: does }: Hint) -> [Vec<Sentence>; 3] {
    let piece = say!("coach-hint-piece", piece = mv.role(), square = mv.from()).rings([mv.from()], Ink::Good);
    let shown = say!("coach-hint-move", move = move_name(mv)).arrow(mv, Ink::Good);
    let reason = does.map(|does| purpose(mv, does));
    [vec![look_for(does)], vec![piece], std::iter::once(shown).chain(reason).collect()]
}

fn look_for(purpose: Option<Purpose>) -> Sentence {
    let Some(purpose) = purpose else { return say!("coach-look-quiet") };
    match purpose {
        Purpose::Wins(Gain::Mate(moves) | Gain::BackRankMate(moves)) => {
            say!("coach-look-mate", moves = moves)
        }
        Purpose::Wins(Gain::Capture(..)) => say!("coach-look-capture"),
        Purpose::Wins(Gain::Piece(_) | Gain::Material) => say!("coach-look-forcing"),
        Purpose::Wins(Gain::Promotion(_)) | Purpose::PushesPassedPawn => say!("coach-look-pawn"),
        Purpose::Wins(Gain::Tactic(tactic)) => match tactic {
            Tactic::Fork { .. } => say!("coach-look-fork"),
            Tactic::Pin { .. } | Tactic::PinnedGuard { .. } => say!("coach-look-pin"),
            Tactic::Skewer { .. } => say!("coach-look-skewer"),
            Tactic::Discovered { .. } => say!("coach-look-discovery"),
            Tactic::RemovesGuard { .. } | Tactic::Overload { .. } => say!("coach-look-defender"),
            Tactic::Trapped { .. } => say!("coach-look-trap"),
        },
        Purpose::TakesBack(_) => say!("coach-look-take-back"),
        Purpose::Draws(_) => say!("coach-look-draw"),
        Purpose::StopsMate(_) => say!("coach-look-stop-mate"),
        Purpose::LeavesCheck => say!("coach-look-check"),
        Purpose::Blocks(piece) | Purpose::TakesAttacker(piece) if piece.role == Role::King => {
            say!("coach-look-check")
        }
        Purpose::Escapes(_)
        | Purpose::Defends(_)
        | Purpose::Blocks(_)
        | Purpose::TakesAttacker(_)
        | Purpose::KeepsSafe(_) => {
            say!("coach-look-danger")
        }
        Purpose::ThreatensMate(_) | Purpose::Attacks(_) | Purpose::Checks => say!("coach-look-attack"),
        Purpose::BetterSquare => say!("coach-look-quiet"),
        Purpose::Trades(_) | Purpose::Takes(_) | Purpose::TakesOtherwise => say!("coach-look-trade"),
        Purpose::Castles => say!("coach-look-castle"),
        Purpose::Develops => say!("coach-look-develop"),
        Purpose::TakesOpposition | Purpose::ActivatesKing => say!("coach-look-king"),
        Purpose::TakesCentre => say!("coach-look-centre"),
        Purpose::OpenFile => say!("coach-look-open-file"),
    }
}

/// What `to_move` has to fear.
pub fn threat(threat: Threat, to_move: Color, voice: Voice) -> Vec<Sentence> {
    let rival = voice.person(!to_move);
    match threat {
        Threat::Check(checkers) => {
            vec![say!("coach-threat-check", who = voice.person(to_move)).rings(checkers, Ink::Danger)]
        }
        Threat::Nothing => vec![say!("coach-threat-none", who = rival)],
        Threat::Blow(blow) => {
            let shown =
                say!("coach-threat", who = rival, move = move_name(blow.mv)).arrow(blow.mv, Ink::Danger);
            vec![shown, wins(blow.mv, blow.gain, Ink::Danger)]
        }
    }
}
