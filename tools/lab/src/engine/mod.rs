//! Commands for the rules and the engine.

mod epd;
mod network;
mod opening_names;
mod perft;
mod speed;
mod suite;
mod tally;
mod uci_match;
mod uci_player;
mod win_curve;

use std::path::Path;

use anyhow::Context;

pub use tally::Tally;
pub use uci_player::UciPlayer;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Checks move counts against EPD files
    Perft(perft::Args),
    /// Times move generation beside cozy-chess
    PerftSpeed(speed::PerftArgs),
    /// Times the search on fixed positions
    SearchSpeed(speed::SearchArgs),
    /// Times the search with each way of running the network that this processor has
    VectorSpeed(speed::VectorArgs),
    /// Counts how many positions of an EPD test suite the engine solves
    Suite(suite::Args),
    /// Plays two UCI engines against each other
    Match(uci_match::Args),
    /// Has Stockfish label positions for `train`
    Label(network::label::Args),
    /// Trains the network, and writes its weights
    Train(network::train::Args),
    /// Compares the engine's centipawns with how people's games end
    WinCurve(win_curve::Args),

    /// Checks our names of openings against Lichess's
    OpeningNames(opening_names::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Command::Perft(args) => args.run(),
            Command::PerftSpeed(args) => args.run(),
            Command::SearchSpeed(args) => args.run(),
            Command::VectorSpeed(args) => args.run(),
            Command::Suite(args) => args.run(),
            Command::Match(args) => args.run(),
            Command::Label(args) => args.run(),
            Command::Train(args) => args.run(),
            Command::WinCurve(args) => args.run(),

            Command::OpeningNames(args) => args.run(),
        }
    }
}

pub fn read_text(path: &Path) -> anyhow::Result<String> {
    std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Lichess's curve from centipawns to the expected score, from 0 to 1.
pub fn expected_score(centipawns: f64) -> f64 {
    1.0 / (1.0 + (-WIN_CURVE_SLOPE * centipawns).exp())
}

const WIN_CURVE_SLOPE: f64 = 0.003_682_08;
