//! A fixed piece of work, for comparing speeds and for noticing any change in the search.

use super::network::{Network, VectorPath};
use super::{Engine, Search};
use crate::rules::Position;

const POSITIONS: [&str; 6] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r1bq1rk1/2p1bppp/p1np1n2/1p2p3/4P3/1BP2N1P/PP1P1PP1/RNBQR1K1 b - - 0 9",
    "2rq1rk1/pp1bppb1/3p1np1/4n2p/3NP2P/1BN1BP2/PPPQ2P1/2KR3R w - - 0 13",
    "r4rk1/1b2qppp/p3pn2/1p6/3P4/1B3N2/PP2QPPP/2R2RK1 w - - 2 17",
    "8/5pk1/r5p1/P6p/7P/6P1/5PK1/R7 w - - 3 41",
    "8/2k2p2/1p2b1p1/p2pP3/P2N1P2/1P2K1P1/8/8 w - - 1 38",
];

/// Searches six fixed positions to a depth and returns the number of nodes, the same on every platform.
///
/// Depth 13 is a second or two of work.
pub fn bench(depth: u8) -> u64 {
    bench_on(VectorPath::default(), depth)
}

/// The same work, with the network run in a given way.
pub fn bench_on(path: VectorPath, depth: u8) -> u64 {
    let mut engine = Engine { network: Network::new(path), ..Engine::with_hash(4096) };
    let positions = POSITIONS.map(|fen| fen.parse::<Position>().expect("the bench positions are legal"));
    positions.iter().map(|position| engine.run(Search::position(position).depth(depth)).nodes).sum()
}
