//! A bot's first moves.

use super::Bot;
use crate::openings::{self, Opening};
use crate::rules::{Move, Position};

/// A move from a named opening: three times in four from a favourite, when there is one. Higher rungs
/// remember longer lines, and nobody plays a dubious opening that is not a favourite.
pub fn choose(bot: &Bot, position: &Position, luck: u64) -> Option<Move> {
    if position.move_number() > 2 + u32::from(bot.level) / 2 {
        return None;
    }
    let favourites = bot.openings[position.turn().index()];
    let moves_of = |is_wanted: &dyn Fn(&Opening) -> bool| -> Vec<Move> {
        let wanted = openings::all().iter().filter(|opening| is_wanted(opening));
        wanted.filter_map(|opening| opening.continuation(position)).collect()
    };
    let mut moves = moves_of(&|opening| favourites.iter().any(|name| opening.name().starts_with(name)));
    if moves.is_empty() || luck.is_multiple_of(4) {
        moves = moves_of(&|opening| !opening.is_dubious());
    }
    (luck >> 32).checked_rem(moves.len() as u64).map(|index| moves[index as usize])
}
