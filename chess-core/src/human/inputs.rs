//! The network's inputs: which of its rows each fact switches on.

use super::move_inputs;
use super::network::{ROWS, SITUATION_ROWS};
use super::scene::Scene;
use crate::engine::Glance;
use crate::rules::Game;

/// The rows for one position: those that all its moves share, and each move's own.
pub struct Inputs {
    rows: Vec<u16>,
    /// Where the shared rows end, and then each move's.
    ends: Vec<usize>,
}

impl Inputs {
    /// `glances` are those of [`super::glances`] for the same position.
    pub fn new(game: &Game, ply: usize, glances: &[Glance]) -> Inputs {
        let scene = Scene::new(game, ply, glances);
        let mut sheet = Sheet { rows: Vec::with_capacity(48 * glances.len()), next: 0 };
        scene.describe(&mut sheet);
        debug_assert_eq!(sheet.next, SITUATION_ROWS);
        let mut ends = vec![sheet.rows.len()];
        for (mv, &glance) in scene.position.legal_moves().into_iter().zip(glances) {
            sheet.next = SITUATION_ROWS;
            move_inputs::describe(&scene, mv, glance, &mut sheet);
            debug_assert_eq!(sheet.next, ROWS);
            ends.push(sheet.rows.len());
        }
        Inputs { rows: sheet.rows, ends }
    }

    /// The rows that describe the position.
    pub fn situation(&self) -> &[u16] {
        &self.rows[..self.ends[0]]
    }

    /// The rows of each legal move, in order.
    pub fn moves(&self) -> impl Iterator<Item = &[u16]> {
        self.ends.windows(2).map(|span| &self.rows[span[0]..span[1]])
    }
}

/// One of so many values: the value, and how many there are.
pub type Digit = (usize, usize);

/// Hands out rows in the order that facts are noted, so that order is part of the model's file.
pub struct Sheet {
    rows: Vec<u16>,
    next: usize,
}

impl Sheet {
    /// A fact with a row for each combination of its digits.
    #[inline(always)]
    pub fn note<const N: usize>(&mut self, digits: [Digit; N]) {
        self.note_each(digits.map(|digit| digit.1), [digits.map(|digit| digit.0)]);
    }

    /// A fact that may hold any number of times.
    #[inline(always)]
    pub fn note_each<const N: usize>(
        &mut self,
        sizes: [usize; N],
        all: impl IntoIterator<Item = [usize; N]>,
    ) {
        for values in all {
            let place =
                values.iter().zip(sizes).fold(0, |place, (&value, size)| place * size + value.min(size - 1));
            self.rows.push((self.next + place) as u16);
        }
        self.next += sizes.iter().product::<usize>();
    }
}

#[inline]
pub fn flag(holds: bool) -> Digit {
    (holds.into(), 2)
}

/// How many of the rising `steps` a value has reached.
#[inline]
pub fn grade<const N: usize>(value: impl Into<i32>, steps: [i32; N]) -> Digit {
    let value = value.into();
    (steps.iter().filter(|&&step| value >= step).count(), N + 1)
}
