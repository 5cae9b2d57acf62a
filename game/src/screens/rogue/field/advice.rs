//! What to tell the player now. On a first board these are the whole lesson.

use chess_core::rogue::{Battle, Boon, Command, Event};

use crate::screens::arcade::Note;
use crate::screens::rogue::{boons, scenery};
use crate::ui::{icon, theme};

pub fn on_power(battle: &Battle, power: Boon) -> Note {
    let usable = battle.commands().iter().any(|command| command.power() == Some(power));
    let text = match power {
        _ if !usable => match battle.check(Command::Use(power)) {
            Err(refusal) if !power.needs_square() => format!("{refusal}."),
            _ => format!("{} has nothing in reach.", power.name()),
        },
        Boon::Wait if !battle.is_safe(Command::Use(power)) => {
            "If you stand still here, a foe strikes.".to_owned()
        }
        _ => power.description().to_owned(),
    };
    Note::new(boons::figure(power), boons::color(power), text)
}

/// `events` are those of the last turn. `par` is explained before the first, unless a lesson has more to say.
pub fn on_turn(battle: &Battle, events: &[Event], par: Option<u32>) -> Note {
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
    } else if battle.is_trapped() {
        danger(&trapped(battle))
    } else if commands.contains(&Command::Provoke) {
        danger(&format!("A standoff. Provoke the nearest foe, and it takes {} and leaves.", stake(battle)))
    } else if commands.contains(&Command::Pass) {
        danger("You have no move.")
    } else if moves(battle).any(|command| captures(command) && battle.is_safe(command)) {
        Note::new(icon::SWORDS, theme::GOOD, "You can capture a foe: tap it.")
    } else if battle.is_frozen() {
        Note::new(boons::figure(Boon::Frost), theme::GEM, "The foes are frozen, but still strike.")
    } else {
        calm(battle, events, par)
    }
}

/// What the next strike takes.
fn stake(battle: &Battle) -> &'static str {
    match battle.kit() {
        kit if kit.shields() > 0 => "a shield",
        kit if kit.is_at_last_heart() => "your last heart",
        _ => "a heart",
    }
}

fn trapped(battle: &Battle) -> String {
    let plight = if moves(battle).next().is_some() { "Trapped: every step is attacked." } else { "Trapped." };
    match battle.way_out() {
        Some(power) => format!("{plight} {} can get you out.", power.name()),
        None => format!("{plight} A strike takes {}.", stake(battle)),
    }
}

fn calm(battle: &Battle, events: &[Event], par: Option<u32>) -> Note {
    if battle.turns() == 0 && battle.foes().any(|foe| foe.elite) {
        Note::new(icon::CROWN, scenery::ELITE, "The crowned foe is an elite. It keeps out of your reach.")
    } else if let Some(par) = par.filter(|_| battle.turns() == 0 && battle.is_flawless()) {
        let text = format!("Win in {par} turns for par and its bonus. A strike or a power forfeits it.");
        Note::new(icon::STAR, theme::GOLD, text)
    } else if battle.turns() == 0 {
        Note::new(icon::KEY, theme::GOLD, "Step to a green square. Fetch the key, then reach the gate.")
    } else if events.contains(&Event::KeyTaken) {
        Note::new(icon::GATE_OPEN, theme::GOOD, "The gate is open. Nothing can strike you there.")
    } else if events.iter().any(|event| matches!(event, Event::Reared(_))) {
        Note::new(icon::INFO, theme::QUIET, "A knight reared for a turn, to get in step with you.")
    } else if !moves(battle).all(|command| battle.is_safe(command)) {
        Note::new(
            icon::EYE,
            theme::QUIET,
            format!("Striped squares are attacked. Ending a move there costs {}.", stake(battle)),
        )
    } else if battle.has_key() {
        Note::new(icon::GATE_OPEN, theme::GOOD, "Head for the gate, and leave yourself a way out.")
    } else {
        Note::new(icon::KEY, theme::GOLD, "Head for the key. The foes move after each of your steps.")
    }
}

fn moves(battle: &Battle) -> impl Iterator<Item = Command> {
    battle.commands().into_iter().filter(|command| matches!(command, Command::Move(_)))
}
