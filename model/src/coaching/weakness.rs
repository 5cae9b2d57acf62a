//! Which kinds of mistake the player makes most.

use chess_core::review::Weakness;

use crate::profile::{GameFigures, Training};

/// Older games say little about today's player.
const RECENT_GAMES: usize = 20;
/// Each letter stands for its kind in the save, so it must never change. The order is that of the enum.
const LETTERS: [(Weakness, char); 12] = [
    (Weakness::HangingPieces, 'h'),
    (Weakness::FreePieces, 'c'),
    (Weakness::Trades, 't'),
    (Weakness::KingSafety, 'k'),
    (Weakness::Finishing, 'm'),
    (Weakness::Forks, 'f'),
    (Weakness::Pins, 'p'),
    (Weakness::Skewers, 's'),
    (Weakness::DiscoveredAttacks, 'd'),
    (Weakness::Combinations, 'x'),
    (Weakness::Opening, 'o'),
    (Weakness::Endings, 'e'),
];

pub(super) fn letter(weakness: Weakness) -> char {
    LETTERS[weakness as usize].1
}

/// Each mistake of a game that has a kind.
pub(crate) fn of_game(game: &GameFigures) -> impl Iterator<Item = Weakness> {
    game.weaknesses
        .chars()
        .filter_map(|own| LETTERS.into_iter().find(|&(_, letter)| letter == own))
        .map(|(kind, _)| kind)
}

/// The kinds made in recent games and how often, commonest first.
pub fn ranked(training: &Training) -> Vec<(Weakness, usize)> {
    let newest = training.games().last().map(|game| game.day).unwrap_or_default();
    let recent = || training.games().iter().rev().take(RECENT_GAMES).filter(|game| game.is_form_on(newest));
    let count =
        |(weakness, letter)| (weakness, recent().map(|game| game.weaknesses.matches(letter).count()).sum());
    let mut ranked: Vec<_> = LETTERS.into_iter().map(count).filter(|&(_, count)| count > 0).collect();
    ranked.sort_by_key(|&(_, count)| usize::MAX - count);
    ranked
}
