//! The names of common openings. The bots also take their first moves from here.

mod theory;

use std::sync::LazyLock;

use crate::notation::san;
use crate::rules::{Game, Move, Position};
pub(crate) use theory::is_theory;

/// On each line a name, a tab, and its moves.
const TABLE: &str = include_str!("table.tsv");

static OPENINGS: LazyLock<Vec<Opening>> = LazyLock::new(|| {
    TABLE.lines().map(|line| Opening::parse(line).expect("the table of openings is sound")).collect()
});

/// A named opening.
#[derive(Debug)]
pub struct Opening {
    name: &'static str,
    moves: Vec<Move>,
    /// The key of the position before each move.
    keys: Vec<u64>,
    final_key: u64,
}

impl Opening {
    fn parse(line: &'static str) -> Option<Opening> {
        let (name, text) = line.split_once('\t')?;
        let (mut position, mut moves, mut keys) = (Position::default(), Vec::new(), Vec::new());
        for word in text.split_whitespace() {
            let mv = san::read(&position, word).ok()?;
            keys.push(position.key());
            moves.push(mv);
            position.play(mv);
        }
        Some(Opening { name, moves, keys, final_key: position.key() })
    }

    /// Such as `Sicilian Defense: Najdorf Variation`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Its usual order of moves from the start.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The opening's next move, if it passes through this position.
    pub(crate) fn continuation(&self, position: &Position) -> Option<Move> {
        self.keys.iter().position(|&key| key == position.key()).map(|index| self.moves[index])
    }
}

/// Every opening that has a name.
pub fn all() -> &'static [Opening] {
    &OPENINGS
}

/// The name of the last known opening position in a game, in whatever order its moves came.
///
/// ```
/// use chess_core::{notation::san, openings, rules::Game};
///
/// let mut game = Game::default();
/// for text in ["e4", "c5", "h4"] {
///     game.play(san::read(game.position(), text).unwrap()).unwrap();
/// }
/// assert_eq!(openings::name(&game), Some("Sicilian Defense"));
/// ```
pub fn name(game: &Game) -> Option<&'static str> {
    /// No opening in the table is nearly this long.
    const PLIES: usize = 30;
    let named = |position: &Position| all().iter().find(|opening| opening.final_key == position.key());
    game.positions().iter().take(PLIES).rev().find_map(named).map(Opening::name)
}
