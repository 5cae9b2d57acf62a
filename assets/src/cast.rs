//! What the bots are called, and what they say.

use chess_core::bot::{BOTS, Bot};

use crate::message;
use crate::messages::Message;

/// Each bot's id, its name, and one line in its own voice.
const CAST: [(&str, Message, Message); BOTS.len()] = [
    ("pip", message!("bot-pip"), message!("bot-pip-line")),
    ("momo", message!("bot-momo"), message!("bot-momo-line")),
    ("barnaby", message!("bot-barnaby"), message!("bot-barnaby-line")),
    ("willow", message!("bot-willow"), message!("bot-willow-line")),
    ("flint", message!("bot-flint"), message!("bot-flint-line")),
    ("tock", message!("bot-tock"), message!("bot-tock-line")),
    ("volt", message!("bot-volt"), message!("bot-volt-line")),
    ("mei", message!("bot-mei"), message!("bot-mei-line")),
    ("isolde", message!("bot-isolde"), message!("bot-isolde-line")),
    ("cinder", message!("bot-cinder"), message!("bot-cinder-line")),
    ("vega", message!("bot-vega"), message!("bot-vega-line")),
    ("aurelius", message!("bot-aurelius"), message!("bot-aurelius-line")),
];

/// The name that players see.
pub fn name(bot: &Bot) -> String {
    row(bot).1.text()
}

/// One line of character.
pub fn line(bot: &Bot) -> String {
    row(bot).2.text()
}

fn row(bot: &Bot) -> (&'static str, Message, Message) {
    CAST.into_iter().find(|row| row.0 == bot.id).expect("every bot is in the cast")
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_bot_has_a_name_of_its_own() {
        let names: std::collections::BTreeSet<String> = super::BOTS.iter().map(super::name).collect();
        assert_eq!(names.len(), super::BOTS.len());
    }
}
