//! The kinds of mistake: their names, the advice for each, and which one the player makes most.

use chess_core::review::Weakness;

use crate::profile::Training;

/// Older games say little about today's player.
const RECENT_GAMES: usize = 20;

pub struct Kind {
    pub weakness: Weakness,
    /// Stands for it in the save, so it must never change.
    letter: char,
    pub name: &'static str,
    pub advice: &'static str,
}

const fn kind(weakness: Weakness, letter: char, name: &'static str, advice: &'static str) -> Kind {
    Kind { weakness, letter, name, advice }
}

static KINDS: [Kind; 10] = [
    kind(
        Weakness::HangingPieces,
        'h',
        "Unguarded pieces",
        "Before each move, ask what your opponent could take afterwards.",
    ),
    kind(
        Weakness::FreePieces,
        'c',
        "Missed captures",
        "After each enemy move, look at everything that you can take.",
    ),
    kind(
        Weakness::Trades,
        't',
        "Losing trades",
        "Count first: pawn 1, knight and bishop 3, rook 5, queen 9.",
    ),
    kind(
        Weakness::KingSafety,
        'k',
        "King safety",
        "Castle early, and look at every check that your opponent has.",
    ),
    kind(
        Weakness::Finishing,
        'm',
        "Missed checkmates",
        "When the enemy king has few squares, try every check first.",
    ),
    kind(Weakness::Forks, 'f', "Forks", "Watch for squares from which one piece attacks two."),
    kind(Weakness::Pins, 'p', "Pins", "Beware of pieces that stand in line with a king or queen."),
    kind(Weakness::Skewers, 's', "Skewers", "Keep your king and queen off the lines of your other pieces."),
    kind(
        Weakness::DiscoveredAttacks,
        'd',
        "Discovered attacks",
        "See what a bishop, rook or queen would hit if a piece stepped aside.",
    ),
    kind(
        Weakness::Combinations,
        'x',
        "Forcing lines",
        "Follow checks and captures to their end before you choose.",
    ),
];

pub fn letter(weakness: Weakness) -> Option<char> {
    KINDS.iter().find(|kind| kind.weakness == weakness).map(|kind| kind.letter)
}

/// The kinds made in recent games and how often, commonest first.
pub fn ranked(training: &Training) -> Vec<(&'static Kind, usize)> {
    let newest = training.games().last().map(|game| game.day).unwrap_or_default();
    let recent = || training.games().iter().rev().take(RECENT_GAMES).filter(|game| game.is_form_on(newest));
    let count = |kind: &Kind| recent().map(|game| game.weaknesses.matches(kind.letter).count()).sum();
    let mut ranked: Vec<_> =
        KINDS.iter().map(|kind| (kind, count(kind))).filter(|&(_, count)| count > 0).collect();
    ranked.sort_by_key(|&(_, count)| usize::MAX - count);
    ranked
}
