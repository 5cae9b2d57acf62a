//! Every number that decides what the search cuts short. Depths are in plies and margins in centipawns.

pub const FIRST_DEPTH_NODES: u64 = 20_000;

pub const ASPIRATION_DEPTH: i32 = 5;
pub const ASPIRATION_WIDTH: i32 = 20;

pub const REVERSE_FUTILITY_DEPTH: i32 = 6;
pub const REVERSE_FUTILITY_PER_PLY: i32 = 75;

pub const NULL_MOVE_DEPTH: i32 = 3;

/// From this depth, a position with no remembered move is searched a ply less.
pub const UNGUIDED_DEPTH: i32 = 4;

pub const PRUNING_DEPTH: i32 = 7;
pub const QUIET_LOSS_PER_PLY: i32 = 60;
pub const NOISY_LOSS_PER_PLY: i32 = 110;
pub const LEAST_MERIT_PER_PLY: i32 = -4_000;

pub const SINGULAR_DEPTH: i32 = 6;
pub const SINGULAR_PER_PLY: i32 = 2;
/// How much worse again the other moves must be for a second ply, and how many of those a line may have.
pub const DOUBLE_EXTENSION_MARGIN: i32 = 20;
pub const DOUBLE_EXTENSIONS: i32 = 5;

/// Reductions are added up in parts, so many to a ply.
pub const PLY: i32 = 256;
pub const MERIT_PER_PART: i32 = 40;
pub const PARTS_IF_CUT_EXPECTED: i32 = PLY;
pub const PARTS_IF_NOT_IMPROVING: i32 = PLY / 2;
pub const PARTS_IF_PRINCIPAL: i32 = -3 * PLY / 2;
pub const PARTS_IF_CHECK: i32 = -2 * PLY;
pub const PARTS_IF_KILLER: i32 = -PLY;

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
    70 + 90 * depth
}

pub fn history_bonus(depth: i32) -> i32 {
    (250 * depth - 100).min(2_000)
}

/// In parts of a ply. Grows with the logarithms of both the depth and the number of moves already tried.
pub fn late_move_reduction(depth: i32, tried: i32) -> i32 {
    180 + log2_sixteenths(depth) * log2_sixteenths(tried + 1) * 21 / 100
}

/// About the depth that a late quiet move would get.
pub fn reduced_depth(depth: i32, tried: i32) -> i32 {
    (depth - late_move_reduction(depth, tried) / PLY).max(1)
}

/// Linear between powers of two. Floating point could differ from one platform to the next.
fn log2_sixteenths(value: i32) -> i32 {
    let whole = value.max(1).ilog2() as i32;
    16 * (whole - 1) + ((value * 16) >> whole)
}
