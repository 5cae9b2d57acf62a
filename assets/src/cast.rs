//! What the bots are called, how they are described, and what they say.

use chess_core::bot::talk::Occasion;
use chess_core::bot::{Bot, Habit};

use crate::{messages, tr};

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
            assert!(lines.len() > 20);
            for text in lines.into_iter().chain([name(bot), line(bot)]) {
                assert!((1..=52).contains(&text.chars().count()), "{}: {text:?}", bot.id);
                assert!(seen.insert(text.clone()), "{text} is said twice");
            }
        }
    }
}
