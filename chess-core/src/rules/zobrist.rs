//! The random keys whose exclusive-or identifies a position.

use super::castling::Rights;
use super::{Color, Role, Square};

const EN_PASSANT: usize = 12 * 64;
const CASTLING: usize = EN_PASSANT + 8;

pub const BLACK_TO_MOVE: u64 = scramble(u64::MAX);

static KEYS: [u64; CASTLING + 16] = {
    let mut keys = [0; CASTLING + 16];
    let mut index = 0;
    while index < keys.len() {
        keys[index] = scramble(index as u64);
        index += 1;
    }
    keys
};

/// SplitMix64: turns any number into one that looks random.
#[inline]
const fn scramble(seed: u64) -> u64 {
    let mut bits = seed.wrapping_add(2).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}

#[inline]
pub fn piece(color: Color, role: Role, square: Square) -> u64 {
    KEYS[(color.index() * 6 + role.index()) * 64 + square.index()]
}

#[inline]
pub fn en_passant(square: Option<Square>) -> u64 {
    square.map_or(0, |square| KEYS[EN_PASSANT + square.file() as usize])
}

#[inline]
pub fn castling(rights: Rights) -> u64 {
    KEYS[CASTLING + rights.index()]
}
