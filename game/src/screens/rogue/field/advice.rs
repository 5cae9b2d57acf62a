//! What to tell the player now. On a first board these are the whole lesson.

use assets::messages::Message;
use assets::{message, tr};
use chess_core::rogue::{Battle, Boon, Command, Event};

use crate::parts::arcade::Tip;
use crate::parts::words;
use crate::screens::rogue::{boons, refusal, scenery};
use crate::ui::{icon, theme};

pub fn on_power(battle: &Battle, power: Boon) -> Tip {
    let usable = battle.commands().iter().any(|command| command.power() == Some(power));
    let text = match (power, battle.check(Command::Use(power))) {
        (_, Err(why)) if !usable && !power.needs_square() => refusal(why),
        _ if !usable => tr!("rogue-nothing-in-reach", power = boons::name(power)),
        (Boon::Wait, _) if !battle.is_safe(Command::Use(power)) => tr!("rogue-wait-unsafe"),
        _ => boons::messages(power)[1].text(),
    };
    Tip::new(boons::figure(power), boons::color(power), text)
}

/// `events` are those of the last turn. `par` is explained before the first, unless a lesson has more to say.
pub fn on_turn(battle: &Battle, events: &[Event], par: Option<u32>) -> Tip {
    let commands = battle.commands();
    let captures = |command| battle.foes().any(|foe| command == Command::Move(foe.cell));
    let danger = |text| Tip::new(icon::WARNING, theme::DANGER, text);
    let struck = events.iter().find_map(|event| match event {
        Event::Struck(foe) | Event::Parried(foe) => Some(foe.role),
        _ => None,
    });
    if battle.is_cleared() {
        Tip::new(icon::GATE_OPEN, theme::GOOD, tr!("rogue-through"))
    } else if let Some(piece) = struck {
        danger(tr!("rogue-struck", piece = piece))
    } else if battle.is_trapped() {
        danger(trapped(battle))
    } else if commands.contains(&Command::Provoke) {
        danger(by_stake(
            battle,
            [
                message!("rogue-standoff-shield"),
                message!("rogue-standoff-last-heart"),
                message!("rogue-standoff-heart"),
            ],
        ))
    } else if commands.contains(&Command::Pass) {
        danger(tr!("rogue-no-move"))
    } else if moves(battle).any(|command| captures(command) && battle.is_safe(command)) {
        Tip::new(icon::SWORDS, theme::GOOD, tr!("rogue-can-capture"))
    } else if battle.is_frozen() {
        Tip::new(boons::figure(Boon::Frost), theme::GEM, tr!("rogue-frozen"))
    } else {
        calm(battle, events, par)
    }
}

/// The sentence for what the next strike takes.
fn by_stake(battle: &Battle, [shield, last_heart, heart]: [Message; 3]) -> String {
    match battle.kit() {
        kit if kit.shields() > 0 => shield.text(),
        kit if kit.is_at_last_heart() => last_heart.text(),
        _ => heart.text(),
    }
}

fn trapped(battle: &Battle) -> String {
    let plight =
        if moves(battle).next().is_some() { tr!("rogue-all-attacked") } else { tr!("rogue-trapped") };
    let stakes = [
        message!("rogue-strike-shield"),
        message!("rogue-strike-last-heart"),
        message!("rogue-strike-heart"),
    ];
    let outlook = battle
        .way_out()
        .map_or_else(|| by_stake(battle, stakes), |power| tr!("rogue-way-out", power = boons::name(power)));
    words::sentences([plight, outlook])
}

fn calm(battle: &Battle, events: &[Event], par: Option<u32>) -> Tip {
    if battle.turns() == 0 && battle.foes().any(|foe| foe.elite) {
        Tip::new(icon::CROWN, scenery::ELITE, tr!("rogue-elite"))
    } else if let Some(par) = par.filter(|_| battle.turns() == 0 && battle.is_flawless()) {
        Tip::new(icon::STAR, theme::GOLD, tr!("rogue-par-explained", par = par))
    } else if battle.turns() == 0 {
        Tip::new(icon::KEY, theme::GOLD, tr!("rogue-first-step"))
    } else if events.contains(&Event::KeyTaken) {
        Tip::new(icon::GATE_OPEN, theme::GOOD, tr!("rogue-gate-open"))
    } else if events.iter().any(|event| matches!(event, Event::Reared(_))) {
        Tip::new(icon::INFO, theme::QUIET, tr!("rogue-reared"))
    } else if !moves(battle).all(|command| battle.is_safe(command)) {
        Tip::new(
            icon::EYE,
            theme::QUIET,
            by_stake(
                battle,
                [
                    message!("rogue-stripes-shield"),
                    message!("rogue-stripes-last-heart"),
                    message!("rogue-stripes-heart"),
                ],
            ),
        )
    } else if battle.has_key() {
        Tip::new(icon::GATE_OPEN, theme::GOOD, tr!("rogue-to-the-gate"))
    } else {
        Tip::new(icon::KEY, theme::GOLD, tr!("rogue-to-the-key"))
    }
}

fn moves(battle: &Battle) -> impl Iterator<Item = Command> {
    battle.commands().into_iter().filter(|command| matches!(command, Command::Move(_)))
}
