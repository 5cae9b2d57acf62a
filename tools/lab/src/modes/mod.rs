//! Commands for Knight Ride and Rogue Pawn.

mod ride;
mod ride_bench;
mod rogue;
mod rogue_runs;

use std::path::PathBuf;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Scores a Knight Ride route or, with no route, prints par and a best route
    Ride {
        /// The first field of a FEN, with N as the player
        placement: String,
        /// The square on which the level ends
        target: String,
        /// The squares that the knight lands on, in order
        route: Vec<String>,
    },
    /// Checks the Knight Ride solver against a table of placement, target, par and a best route
    RidePars {
        /// Tab-separated, with or without a header line
        table: PathBuf,
    },
    /// Times par and dealing for Knight Ride levels with 14 enemies
    RideBench {
        /// How many levels to time
        #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
        levels: u64,
    },
    /// Prints, for hunting and for blocking foes, on how many boards a greedy player wins and is trapped
    Rogue {
        /// How many boards to play, each winnable against both kinds of foe
        #[arg(long, default_value_t = 1000)]
        boards: usize,
        /// Chooses the boards
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Deals Rogue Pawn boards and replays each solution: depth, boards won unhurt, mean par, mean and worst ms
    RogueDeal {
        /// How many boards to deal at each depth, spread over all ranks
        #[arg(long, default_value_t = 125, value_parser = clap::value_parser!(u64).range(1..))]
        boards: u64,
    },
    /// Plays whole Rogue Pawn runs: rank, turns of lookahead, percent won, mean boards cleared, mean turns
    RogueRuns {
        /// How many runs each kind of player plays at each rank
        #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
        runs: u64,
    },
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Ride { placement, target, route } => ride::score_or_solve(&placement, &target, &route),
            Self::RidePars { table } => ride::check_table(&table),
            Self::RideBench { levels } => ride_bench::run(levels),
            Self::Rogue { boards, seed } => rogue::compare_tactics(boards, seed),
            Self::RogueDeal { boards } => rogue::check_deals(boards),
            Self::RogueRuns { runs } => rogue_runs::run(runs),
        }
    }
}
