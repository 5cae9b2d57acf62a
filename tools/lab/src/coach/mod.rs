//! Commands for the coach: PGN, review and puzzles.

mod difficulty;
mod forcing;
mod games;
mod leads;
mod lichess;
mod mine;
mod praise_check;
mod puzzles;
mod reason_check;
mod reason_name;
mod referee;
mod review;
mod review_check;
mod share;
mod solution;
mod theory;
mod traits;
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
    /// Compares the motif detectors with the themes in the Lichess puzzle database
    MotifCheck { csv: PathBuf },
    /// Prints each shipped puzzle: FEN, solution, rating and themes
    Puzzles,
    /// Counts the shipped puzzles' themes, and asks Stockfish whether each has one solution
    PuzzleCheck(puzzles::CheckArgs),
    /// Prints the shipped puzzles that pass the miner's last test, which is Stockfish's
    PuzzleSift(referee::RefereeArgs),
    /// Prints puzzles found in games between the bots. Sorted by `sort -n`, they are a new puzzles.txt
    Mine(mine::Args),
    /// Fits the rating model to half of the Lichess puzzle database, and prints a new difficulty.tsv
    RatingFit { csv: PathBuf },
    /// Measures the rating model on the other half of the Lichess puzzle database
    RatingCheck { csv: PathBuf },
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
            Self::MotifCheck { csv } => lichess::compare_themes(&csv),
            Self::Puzzles => puzzles::print(),
            Self::PuzzleCheck(args) => args.run(),
            Self::PuzzleSift(args) => puzzles::sift(&args),
            Self::Mine(args) => args.run(),
            Self::RatingFit { csv } => difficulty::fit(&csv),
            Self::RatingCheck { csv } => difficulty::check(&csv),
        }
    }
}
