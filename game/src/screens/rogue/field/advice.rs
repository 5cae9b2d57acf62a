//! What to tell the player now. On a first board these are the whole lesson.

use chess_core::rogue::{Battle, Boon, Command, Event};

use crate::screens::arcade::Note;
use crate::screens::rogue::{boons, scenery};
use crate::ui::{icon, theme};

pub fn on_power(battle: &Battle, power: Boon) -> Note {
    let usable = battle
        .commands()
        .iter()
        .any(|command| matches!(command, Command::Use(boon) | Command::UseOn(boon, _) if *boon == power));
    let text = match power {
        _ if !usable => format!("{} cannot be used just now.", power.name()),
        Boon::Wait if !battle.is_safe(Command::Use(power)) => {
            "If you stand still here, a foe strikes.".to_owned()
        }
        _ => power.description().to_owned(),
    };
    Note::new(boons::figure(power), boons::color(power), text)
}

/// `events` are those of the last turn.
pub fn on_turn(battle: &Battle, events: &[Event]) -> Note {
    let commands = battle.commands();
    let captures = |command| battle.foes().any(|foe| command == Command::Move(foe.cell));
    let danger = |text: &str| Note::new(icon::WARNING, theme::DANGER, text);
    let struck = events.iter().find_map(|event| match event {
        Event::Struck(foe) | Event::Parried(foe) => Some(foe.role),
        _ => None,
    });
    if battle.is_cleared() {
        Note::new(icon::GATE_OPEN, theme::GOOD, "You are through the gate.")
    } else if let Some(role) = struck {
        danger(&format!("The {role} attacked that square. It struck, and left the board."))
    } else if commands.contains(&Command::Pass) {
        danger("You have no move.")
    } else if battle.is_trapped() && battle.kit().boons().any(Boon::is_power) {
        danger("Trapped: every step is attacked. A power may get you out.")
    } else if battle.is_trapped() {
        danger("Trapped: every step is attacked. Choose which strike to take.")
    } else if commands.contains(&Command::Provoke) {
        danger("A standoff. For a heart, the nearest foe strikes and leaves.")
    } else if moves(battle).any(|command| captures(command) && battle.is_safe(command)) {
        Note::new(icon::SWORDS, theme::GOOD, "You can capture a foe: tap it.")
    } else if battle.is_frozen() {
        Note::new(boons::figure(Boon::Frost), theme::GEM, "The foes are frozen, but still strike.")
    } else {
        calm(battle, events)
    }
}

fn calm(battle: &Battle, events: &[Event]) -> Note {
    if battle.turns() == 0 && battle.foes().any(|foe| foe.elite) {
        Note::new(icon::CROWN, scenery::ELITE, "The crowned foe is an elite. It keeps out of your reach.")
    } else if battle.turns() == 0 {
        Note::new(icon::KEY, theme::GOLD, "Step to a green square. Fetch the key, then reach the gate.")
    } else if events.contains(&Event::KeyTaken) {
        Note::new(icon::GATE_OPEN, theme::GOOD, "The gate is open. Nothing can strike you there.")
    } else if events.iter().any(|event| matches!(event, Event::Reared(_))) {
        Note::new(icon::INFO, theme::QUIET, "A knight reared for a turn, to get in step with you.")
    } else if !moves(battle).all(|command| battle.is_safe(command)) {
        Note::new(icon::EYE, theme::QUIET, "Striped squares are attacked. Ending a move there costs a heart.")
    } else if battle.has_key() {
        Note::new(icon::GATE_OPEN, theme::GOOD, "Head for the gate, and leave yourself a way out.")
    } else {
        Note::new(icon::KEY, theme::GOLD, "Head for the key. The foes move after each of your steps.")
    }
}

fn moves(battle: &Battle) -> impl Iterator<Item = Command> {
    battle.commands().into_iter().filter(|command| matches!(command, Command::Move(_)))
}
