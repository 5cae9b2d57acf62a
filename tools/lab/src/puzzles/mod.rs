//! Commands for the puzzle bank: choosing it from Lichess's database, and checking it.

mod defences;
mod lichess;
mod selection;
mod shipped;

use std::path::PathBuf;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Prints each shipped puzzle: FEN, solution, rating and themes
    Puzzles,
    /// Counts the shipped puzzles' themes, and asks Stockfish whether each has one solution
    PuzzleCheck(shipped::CheckArgs),
    /// Prints a selection from the Lichess puzzle database, in the form of puzzles.txt
    PuzzlePick { csv: PathBuf },
    /// Prints defensive puzzles, made by stepping back one move from the database's tactics
    PuzzleDefences(defences::Args),
    /// Compares the motif detectors with the themes in the Lichess puzzle database
    MotifCheck { csv: PathBuf },
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Puzzles => shipped::print(),
            Self::PuzzleCheck(args) => args.run(),
            Self::PuzzlePick { csv } => selection::print(&csv),
            Self::PuzzleDefences(args) => args.run(),
            Self::MotifCheck { csv } => lichess::compare_themes(&csv),
        }
    }
}
