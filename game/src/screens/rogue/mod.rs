//! Rogue Pawn: its lobby, the courtyard, and the boards.

mod boons;
mod courtyard;
mod field;
mod hud;
mod lobby;
mod menu;
mod play;
mod result;
mod rules;
mod scenery;

use assets::tr;
use chess_core::rogue::Refusal;

pub use lobby::Lobby;
pub use play::RogueScreen;

const NAME: &str = "rogue";

fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::NotOnBoard => tr!("rogue-not-on-board"),
        Refusal::NotInCourtyard => tr!("rogue-not-in-courtyard"),
        Refusal::GateLocked => tr!("rogue-gate-locked"),
        Refusal::OutOfReach => tr!("rogue-out-of-reach"),
        Refusal::MustMove => tr!("rogue-must-move"),
        Refusal::NoStandoff => tr!("rogue-no-standoff"),
        Refusal::PowerUnavailable => tr!("rogue-power-spent"),
        Refusal::NothingToRewind => tr!("rogue-nothing-to-rewind"),
        Refusal::AlreadyFrozen => tr!("rogue-already-frozen"),
        Refusal::NoFoes => tr!("rogue-no-foes"),
    }
}
