//! What the bots are called, how they are described, and what they say.

use chess_core::bot::talk::Occasion;
use chess_core::bot::{Bot, Habit};

use crate::{messages, tr};

/// A character's colours. `sculpt::character` has its shape.
#[derive(Debug)]
pub struct Look {
    /// That of its bot, or `coach`.
    pub id: &'static str,
    /// Its skin, its clothes and its second colour.
    pub colours: [u32; 3],
}

/// The coach, and then every opponent.
#[rustfmt::skip]
pub static LOOKS: [Look; 23] = [
    Look { id: "coach", colours: [0xD8B48C, 0x5A7CD0, 0xF2C14E] },
    Look { id: "pip", colours: [0xFFE4D0, 0xF2668C, 0x48C0F0] },
    Look { id: "biscuit", colours: [0xF2CE96, 0xB0683A, 0xF0566A] },
    Look { id: "momo", colours: [0xFFDCC8, 0xE8583C, 0xFF9CC0] },
    Look { id: "nori", colours: [0xF4EADC, 0x5880D8, 0xA8D8F8] },
    Look { id: "ziggy", colours: [0xE8C0A0, 0x8C48C0, 0x50F0B0] },
    Look { id: "barnaby", colours: [0xF4BC9C, 0xB85C34, 0xE84040] },
    Look { id: "juno", colours: [0xC08C64, 0x2C6CB0, 0xF05040] },
    Look { id: "willow", colours: [0xF8E0D0, 0x8CBC84, 0xF088B8] },
    Look { id: "otto", colours: [0xE8BC94, 0x3C5C94, 0xE85038] },
    Look { id: "flint", colours: [0xD8CCBC, 0x84909C, 0xE07830] },
    Look { id: "saffron", colours: [0xB87C50, 0xF0A028, 0x30C890] },
    Look { id: "tock", colours: [0xD4DAE0, 0xA87840, 0x38D0E8] },
    Look { id: "marlow", colours: [0xF0D4BC, 0x6C5078, 0xD04058] },
    Look { id: "volt", colours: [0xA06C4C, 0xD838A8, 0xF8F040] },
    Look { id: "mei", colours: [0xF8DCBC, 0x38A078, 0xF05848] },
    Look { id: "isolde", colours: [0xE4F0FA, 0x4C88C8, 0x90E4FF] },
    Look { id: "cinder", colours: [0xB86450, 0x54343C, 0xFF8028] },
    Look { id: "vega", colours: [0xD0BCF0, 0x5040A8, 0xFFE488] },
    Look { id: "orla", colours: [0xF0D0B8, 0xD04440, 0xFFF0A0] },
    Look { id: "aurelius", colours: [0xD8A478, 0xA02848, 0xFFD257] },
    Look { id: "echo", colours: [0xD0ECF0, 0x48A0B0, 0xC090FF] },
    Look { id: "dial", colours: [0xE0DCE8, 0x707898, 0xF2C14E] },
];

/// The coach's look.
pub static COACH: &Look = &LOOKS[0];

/// An opponent's look.
pub fn look(bot: Bot) -> &'static Look {
    LOOKS.iter().find(|look| look.id == bot.id).expect("a test finds every opponent's look")
}

/// The name that players see.
pub fn name(bot: Bot) -> String {
    text(&format!("bot-{}", bot.id))
}

/// The line of character on its card.
pub fn line(bot: Bot) -> String {
    text(&format!("bot-{}-line", bot.id))
}

/// One of its lines for an occasion, counted from 1.
pub fn says(bot: Bot, occasion: Occasion, number: u8) -> String {
    text(&format!("say-{}-{}-{number}", bot.id, occasion.lines().0))
}

/// A style or a weakness, in a few words.
pub fn habit(habit: Habit) -> String {
    match habit {
        Habit::PushesPawns => tr!("habit-pushes-pawns"),
        Habit::GivesChecks => tr!("habit-gives-checks"),
        Habit::EarlyQueen => tr!("habit-early-queen"),
        Habit::StaysHome => tr!("habit-stays-home"),
        Habit::NeverCastles => tr!("habit-never-castles"),
        Habit::GrabsPawns => tr!("habit-grabs-pawns"),
        Habit::StormsWithPawns => tr!("habit-storms-with-pawns"),
        Habit::Trades => tr!("habit-trades"),
        Habit::OpenFiles => tr!("habit-open-files"),
        Habit::CastlesEarly => tr!("habit-castles-early"),
        Habit::LovesBishops => tr!("habit-loves-bishops"),
        Habit::LovesKnights => tr!("habit-loves-knights"),
        Habit::KeepsPieces => tr!("habit-keeps-pieces"),
        Habit::HuntsTheKing => tr!("habit-hunts-the-king"),
        Habit::TakesTheCentre => tr!("habit-takes-the-centre"),
        Habit::NeverRetreats => tr!("habit-never-retreats"),
        Habit::MissesLongShots => tr!("habit-misses-long-shots"),
        Habit::DevelopsSlowly => tr!("habit-develops-slowly"),
        Habit::ForgetsKnights => tr!("habit-forgets-knights"),
        Habit::ForgetsBishops => tr!("habit-forgets-bishops"),
        Habit::LeavesPiecesLoose => tr!("habit-leaves-pieces-loose"),
        Habit::OpensOwnKing => tr!("habit-opens-own-king"),
        Habit::ForgetsBackRank => tr!("habit-forgets-back-rank"),
        Habit::LazyKing => tr!("habit-lazy-king"),
        Habit::TakesBait => tr!("habit-takes-bait"),
        Habit::MovesTwice => tr!("habit-moves-twice"),
        Habit::DoublesPawns => tr!("habit-doubles-pawns"),
    }
}

fn text(id: &str) -> String {
    messages::named(id).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use chess_core::bot::BOTS;

    use super::*;

    #[test]
    fn every_opponent_has_a_name_and_over_twenty_short_lines_of_its_own() {
        let mut seen = BTreeSet::new();
        for bot in BOTS.into_iter().chain([Bot::echo(900), Bot::dial(900)]) {
            let occasions = Occasion::ALL
                .into_iter()
                .filter(|&occasion| occasion != Occasion::Style || bot.is_character());
            let lines: Vec<String> = occasions
                .flat_map(|occasion| (1..=occasion.lines().1).map(move |number| says(bot, occasion, number)))
                .collect();
            assert!(lines.len() > 20 && look(bot).id == bot.id);
            for text in lines.into_iter().chain([name(bot), line(bot)]) {
                assert!((1..=52).contains(&text.chars().count()), "{}: {text:?}", bot.id);
                assert!(seen.insert(text.clone()), "{text} is said twice");
            }
        }
    }
}
