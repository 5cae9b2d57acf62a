//! Commands for the coach: PGN and review.

mod games;
mod praise_check;
mod reason_check;
mod reason_name;
mod review;
mod review_check;
mod theory;
mod verdicts;

use std::path::PathBuf;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Prints each game of a PGN file: plies, final FEN, result, and the final position's state
    Games { file: PathBuf },
    /// Writes the games of a PGN file again, with their comments, variations and glyphs
    Export { file: PathBuf },
    /// Prints each move of a PGN file: game, ply, SAN, Win% lost, label, reason, praise and what the mover is told
    Review { file: PathBuf },
    /// Times the review of 40-move games from a PGN file
    ReviewSpeed {
        file: PathBuf,
        /// How many games to time
        #[arg(long, default_value_t = 5)]
        games: usize,
    },
    /// Compares the review's labels and reasons with Stockfish's scores and lines
    ReviewCheck(review_check::Args),
    /// Counts the moves that drop a piece, miss mate in one or needlessly allow it, and are praised all the same
    PraiseCheck(praise_check::Args),
    /// Prints the opening moves that many named lines share, which are a new theory.txt
    OpeningTheory {
        /// The tables of lichess-org/chess-openings: a header, then code, name and moves
        #[arg(required = true)]
        files: Vec<PathBuf>,
    },
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Games { file } => games::list(&file),
            Self::Export { file } => games::export(&file),
            Self::Review { file } => review::print(&file),
            Self::ReviewSpeed { file, games } => review::speed(&file, games),
            Self::ReviewCheck(args) => args.run(),
            Self::PraiseCheck(args) => args.run(),
            Self::OpeningTheory { files } => theory::print(&files),
        }
    }
}
