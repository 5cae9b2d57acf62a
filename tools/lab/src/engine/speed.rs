//! Benchmarks of move generation and search. Each reports its fastest round, which other load disturbs least.

use std::hint::black_box;
use std::io::{self, Write};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, anyhow, ensure};
use chess_core::engine::network::VectorPath;
use chess_core::engine::{bench, bench_on};
use chess_core::rules::Position;
use cozy_chess::Board;

const PERFT_CASES: [(&str, &str, u8); 2] = [
    ("start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6),
    ("kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5),
];

#[derive(clap::Args)]
pub struct PerftArgs {
    /// How many times to run each
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
}

impl PerftArgs {
    pub fn run(self) -> anyhow::Result<()> {
        for (name, fen, depth) in PERFT_CASES {
            let position: Position = fen.parse()?;
            let board: Board = fen.parse().map_err(|error| anyhow!("cozy-chess: {error}"))?;
            let (mut ours, mut peers) = (0.0_f64, 0.0_f64);
            for _ in 0..self.rounds {
                let (nodes, rate) = timed(|| black_box(&position).perft(depth));
                let (peer_nodes, peer_rate) = timed(|| peer_perft(black_box(&board), depth));
                ensure!(nodes == peer_nodes, "{name}: {nodes} nodes, but cozy-chess counts {peer_nodes}");
                (ours, peers) = (ours.max(rate), peers.max(peer_rate));
            }
            let ratio = ours / peers;
            writeln!(
                io::stdout(),
                "{name}\tdepth {depth}\t{ours:.0} Mnodes/s\tcozy-chess {peers:.0} Mnodes/s\t{ratio:.2}x"
            )?;
        }
        Ok(())
    }
}

fn peer_perft(board: &Board, depth: u8) -> u64 {
    let mut nodes = 0;
    if depth == 1 {
        board.generate_moves(|moves| {
            nodes += moves.len() as u64;
            false
        });
    } else {
        board.generate_moves(|moves| {
            for mv in moves {
                let mut next = board.clone();
                next.play_unchecked(mv);
                nodes += peer_perft(&next, depth - 1);
            }
            false
        });
    }
    nodes
}

#[derive(clap::Args)]
pub struct SearchArgs {
    /// How deeply to search each position
    #[arg(long, default_value_t = 13)]
    depth: u8,
    /// How many times to run it
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
}

impl SearchArgs {
    pub fn run(self) -> anyhow::Result<()> {
        let rounds = (0..self.rounds).map(|_| timed(|| bench(self.depth)));
        let (nodes, rate) = rounds.fold((0, 0.0_f64), |best, (nodes, rate)| (nodes, best.1.max(rate)));
        Ok(writeln!(io::stdout(), "{nodes} nodes\t{rate:.2} Mnodes/s")?)
    }
}

#[derive(clap::Args)]
pub struct VectorArgs {
    #[command(flatten)]
    search: SearchArgs,
    /// A Stockfish program, whose own benchmark is run in the same rounds
    #[arg(long)]
    stockfish: Option<String>,
}

impl VectorArgs {
    pub fn run(self) -> anyhow::Result<()> {
        let SearchArgs { depth, rounds } = self.search;
        let mut paths: Vec<_> = VectorPath::available().map(|path| (path, 0, 0.0_f64)).collect();
        let mut peers = 0.0_f64;
        for _ in 0..rounds {
            for (path, nodes, best) in &mut paths {
                let (counted, rate) = timed(|| bench_on(*path, depth));
                (*nodes, *best) = (counted, best.max(rate));
            }
            if let Some(program) = &self.stockfish {
                peers = peers.max(stockfish_rate(program)?);
            }
        }
        for (path, nodes, rate) in &paths {
            writeln!(io::stdout(), "{}\t{nodes} nodes\t{rate:.2} Mnodes/s", path.name())?;
        }
        if self.stockfish.is_some() {
            writeln!(io::stdout(), "Stockfish\tits own bench\t{peers:.2} Mnodes/s")?;
        }
        ensure!(paths.iter().all(|path| path.1 == paths[0].1), "the paths searched different trees");
        Ok(())
    }
}

fn stockfish_rate(program: &str) -> anyhow::Result<f64> {
    let output = Command::new(program).args(["bench", "4", "1", "10"]).output();
    let report = output.with_context(|| format!("cannot start {program}"))?.stderr;
    let report = String::from_utf8_lossy(&report);
    let rate =
        report.lines().find_map(|line| line.strip_prefix("Nodes/second")?.rsplit(' ').next()?.parse().ok());
    rate.map(|rate: f64| rate / 1e6).with_context(|| format!("{program} reported no speed"))
}

/// The nodes that `work` counts, and how many millions a second that makes.
fn timed(work: impl FnOnce() -> u64) -> (u64, f64) {
    let start = Instant::now();
    let nodes = work();
    (nodes, nodes as f64 / start.elapsed().as_secs_f64() / 1e6)
}
