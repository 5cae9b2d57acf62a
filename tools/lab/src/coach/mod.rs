//! Commands for the coach: PGN, review and puzzles.

mod games;

use std::path::PathBuf;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Prints each game of a PGN file: plies, final FEN, result, and the final position's state
    Games { file: PathBuf },
    /// Writes the games of a PGN file again, as the game exports them
    Export { file: PathBuf },
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Games { file } => games::list(&file),
            Self::Export { file } => games::export(&file),
        }
    }
}
