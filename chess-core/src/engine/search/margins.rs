//! Every number that decides what the search cuts short. Depths are in plies and margins in centipawns.

pub const FIRST_DEPTH_NODES: u64 = 20_000;

pub const ASPIRATION_DEPTH: i32 = 5;
pub const ASPIRATION_WIDTH: i32 = 20;

pub const REVERSE_FUTILITY_DEPTH: i32 = 3;
pub const REVERSE_FUTILITY_PER_PLY: i32 = 85;

pub const RAZOR_DEPTH: i32 = 2;
pub const RAZOR_PER_PLY: i32 = 350;

pub const NULL_MOVE_DEPTH: i32 = 3;

pub const PRUNING_DEPTH: i32 = 7;
pub const QUIET_EXCHANGE_PER_PLY: i32 = -60;
pub const NOISY_EXCHANGE_PER_PLY: i32 = -110;

pub const SINGULAR_DEPTH: i32 = 7;
pub const SINGULAR_PER_PLY: i32 = 2;

/// History worth one ply less reduction.
pub const MERIT_PER_PLY: i32 = 10_000;

/// What a capture in the quiescence search might win beyond the piece, which counts half as much again.
pub const CAPTURE_FUTILITY: i32 = 150;

pub fn null_move_reduction(depth: i32, surplus: i32) -> i32 {
    3 + depth / 4 + (surplus / 200).min(2)
}

/// How many moves are tried before the remaining quiet ones are dropped, in an improving position.
pub fn late_move_count(depth: i32) -> i32 {
    4 + depth * depth
}

pub fn futility(depth: i32) -> i32 {
    110 + 100 * depth
}

pub fn history_bonus(depth: i32) -> i32 {
    (250 * depth - 100).min(2_000)
}

/// Grows with the logarithms of both the depth and the number of moves already tried.
pub fn late_move_reduction(depth: i32, tried: i32) -> i32 {
    (205 + log2_sixteenths(depth) * log2_sixteenths(tried + 1) * 21 / 100) / 256
}

/// Linear between powers of two. Floating point could differ from one platform to the next.
fn log2_sixteenths(value: i32) -> i32 {
    let whole = value.max(1).ilog2() as i32;
    16 * (whole - 1) + ((value * 16) >> whole)
}
