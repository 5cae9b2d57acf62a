//! A character's own openings.

use super::Bot;
use crate::dice::Dice;
use crate::openings;
use crate::rules::{Move, Position};

/// Three times in four, the next move of a favourite opening, if the game is in one. Stronger players remember more.
pub fn choose(bot: &Bot, position: &Position, dice: &mut Dice) -> Option<Move> {
    if position.move_number() > 2 + u32::from(bot.rating) / 400 || dice.percent(25) {
        return None;
    }
    let favourites = bot.openings[position.turn().index()];
    let own = openings::all()
        .iter()
        .filter(|opening| favourites.iter().any(|name| opening.name().starts_with(name)));
    dice.pick(own.filter_map(|opening| opening.continuation(position)))
}
