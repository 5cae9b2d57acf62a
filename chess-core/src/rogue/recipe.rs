//! What goes on the board at each depth of a run.

use std::ops::RangeInclusive;

use super::deal::Side;
use super::pathfinding::Tactics;

#[derive(Clone, Debug)]
pub(super) struct Recipe {
    pub size: u8,
    pub obstacles: u8,
    pub tactics: Tactics,
    /// As in a board's text: a capital is an elite.
    pub foes: String,
    pub pars: RangeInclusive<usize>,
}

/// Size, obstacles, the foes of the left and the right board, and the pars allowed. Where there is an
/// elite, it is the first foe.
const DEPTHS: [(u8, u8, [&str; 2], RangeInclusive<usize>); 8] = [
    (6, 3, ["n", "nn"], 7..=13),
    (6, 4, ["nn", "nn"], 8..=15),
    (7, 5, ["nnn", "nnb"], 11..=17),
    (7, 6, ["nnb", "nnr"], 12..=19),
    (8, 8, ["nnn", "nbr"], 14..=21),
    (8, 8, ["nnb", "bnr"], 15..=23),
    (9, 11, ["nnbr", "rnnb"], 17..=26),
    (10, 15, ["qnnr", "qnnb"], 19..=30),
];

/// For each rank of run, the first depth with: blocking, an elite, an extra knight, and an extra rook.
const RANKS: [[u8; 4]; 5] =
    [[4, 6, NEVER, NEVER], [3, 5, 7, NEVER], [2, 4, 4, NEVER], [2, 3, 1, 7], [2, 3, 1, 4]];
const NEVER: u8 = u8::MAX;

impl Recipe {
    /// Depths and ranks count from 1, and any beyond the tables get the last row.
    pub fn new(rank: u8, depth: u8, side: Side) -> Self {
        let (size, obstacles, line_ups, pars) = row(&DEPTHS, depth);
        let [blocks, has_elite, extra_knight, extra_rook] = row(&RANKS, rank).map(|first| depth >= first);
        let mut foes = line_ups[side as usize].to_owned();
        if has_elite {
            foes[..1].make_ascii_uppercase();
        }
        foes.extend(extra_knight.then_some('n').into_iter().chain(extra_rook.then_some('r')));
        let tactics = if blocks { Tactics::Block } else { Tactics::Hunt };
        Self { size, obstacles, tactics, foes, pars }
    }
}

fn row<T: Clone>(table: &[T], number: u8) -> T {
    table[usize::from(number).clamp(1, table.len()) - 1].clone()
}
