//! The network that scores a move, and what its trainer must agree with it on.
//!
//! Each input is a row of numbers. The rows of the position, the player and the move are summed. The first part of the sum
//! goes through two layers of rectifiers. In the rest, the position's numbers multiply the move's, which lets the network
//! learn what is played in a familiar position.

use std::sync::{LazyLock, OnceLock};

use super::{DOUBLING, Inputs, RATINGS};

/// The rows that describe a position.
pub const SITUATION_ROWS: usize = 1410;
/// Those, and the rows that describe a move.
pub const ROWS: usize = SITUATION_ROWS + 2828;
/// After those comes a row for each of these many ratings, evenly spaced, of which a player gets the nearest two.
pub const RATING_ROWS: usize = 8;
/// The width of the first layer.
pub const FIRST: usize = 128;
/// How many more numbers of a row are multiplied.
pub const PAIRED: usize = 32;
/// The length of a row.
pub const WIDTH: usize = FIRST + PAIRED;
/// The width of the second layer.
pub const SECOND: usize = 32;
/// The integer that stands for 1. Each number is a signed byte.
pub const ONE: i32 = 128;
/// How many doublings of a move's chance an output of 1 stands for.
pub const OUTPUT_DOUBLINGS: i32 = 2;
/// The file holds every row, the second layer's weights for each unit of the first, its biases, and the output's weights.
pub const FILE_BYTES: usize = (ROWS + RATING_ROWS) * WIDTH + (FIRST + 2) * SECOND;

/// The shipped file. A browser fetches it apart from the code, and calls [`install`].
pub const EMBEDDED: Option<&[u8]> =
    if cfg!(target_arch = "wasm32") { None } else { Some(include_bytes!("weights.bin")) };

static INSTALLED: OnceLock<&[u8]> = OnceLock::new();

static SHIPPED: LazyLock<Weights> = LazyLock::new(|| {
    let file = EMBEDDED.or(INSTALLED.get().copied()).expect("a page installs the model before it asks");
    Weights::read(file).expect("the shipped weights fit the network")
});

/// Hands over the shipped file, where it is not embedded.
pub fn install(file: &'static [u8]) {
    INSTALLED.get_or_init(|| file);
}

/// The two rating rows that a player lies between, and each one's share of [`ONE`].
pub fn rating_rows(rating: u16) -> [(usize, i32); 2] {
    let (lowest, highest) = (*RATINGS.start(), *RATINGS.end());
    let place = i32::from(rating.clamp(lowest, highest) - lowest) * (RATING_ROWS as i32 - 1) * ONE
        / i32::from(highest - lowest);
    let below = ((place / ONE) as usize).min(RATING_ROWS - 2);
    let share = place - below as i32 * ONE;
    [(ROWS + below, ONE - share), (ROWS + below + 1, share)]
}

/// Each legal move's liking, in order.
pub(super) fn likings(inputs: &Inputs, rating: u16) -> Vec<i32> {
    let weights = &*SHIPPED;
    let mut shared = weights.sum(inputs.situation());
    for (row, share) in rating_rows(rating) {
        for (sum, &byte) in shared.iter_mut().zip(&weights.rows[row]) {
            *sum += signed(byte) * share / ONE;
        }
    }
    inputs.moves().map(|rows| weights.liking(&shared, &weights.sum(rows))).collect()
}

struct Weights {
    rows: &'static [[u8; WIDTH]],
    second: &'static [[u8; SECOND]],
    biases: &'static [u8; SECOND],
    outputs: &'static [u8; SECOND],
}

impl Weights {
    fn read(file: &'static [u8]) -> Option<Weights> {
        let (rows, rest) = (file.len() == FILE_BYTES).then(|| file.split_at((ROWS + RATING_ROWS) * WIDTH))?;
        let [second @ .., biases, outputs] = rest.as_chunks().0 else { return None };
        Some(Weights { rows: rows.as_chunks().0, second, biases, outputs })
    }

    fn sum(&self, rows: &[u16]) -> [i32; WIDTH] {
        let mut sums = [0; WIDTH];
        for &row in rows {
            for (sum, &byte) in sums.iter_mut().zip(&self.rows[usize::from(row)]) {
                *sum += signed(byte);
            }
        }
        sums
    }

    fn liking(&self, shared: &[i32; WIDTH], own: &[i32; WIDTH]) -> i32 {
        let mut second = self.biases.map(|byte| signed(byte) * ONE);
        for ((shared, own), weights) in shared.iter().zip(own).zip(self.second) {
            let first = (shared + own).max(0);
            for (sum, &byte) in second.iter_mut().zip(weights) {
                *sum += first * signed(byte);
            }
        }
        let deep =
            second.iter().zip(self.outputs).map(|(&sum, &byte)| i64::from(sum.max(0) / ONE * signed(byte)));
        let paired = shared[FIRST..].iter().zip(&own[FIRST..]).map(|(&shared, &own)| i64::from(shared * own));
        (deep.chain(paired).sum::<i64>() * i64::from(OUTPUT_DOUBLINGS * DOUBLING) / i64::from(ONE * ONE))
            as i32
    }
}

fn signed(byte: u8) -> i32 {
    i32::from(byte as i8)
}
