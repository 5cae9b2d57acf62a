//! Commands for the Journey's exercises and the repertoires.

mod check;
#[cfg(test)]
mod facts;
mod solve;
#[cfg(test)]
mod tests;

use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result};
use assets::journey::{CHAPTERS, Chapter, Item};
use chess_core::exercise::Board;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Prints each exercise: chapter, lesson id, kind, FEN and one solution
    Journey,
    /// Asks Stockfish whether every accepted answer is sound, and every refused one worse
    JourneyCheck(check::Args),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Journey => print(),
            Self::JourneyCheck(args) => args.run(),
        }
    }
}

/// Those of its lessons, and then those of its test.
fn taught(chapter: &Chapter) -> Vec<Item> {
    chapter.lessons.iter().flat_map(|lesson| lesson.items()).chain(chapter.test()).collect()
}

/// With those of the placement and the endings trainer.
fn every_item() -> Vec<Item> {
    let starts = assets::journey::lessons().flat_map(|lesson| lesson.starts());
    CHAPTERS
        .iter()
        .flat_map(|chapter| [taught(chapter), chapter.placement()])
        .flatten()
        .chain(starts)
        .collect()
}

fn place(item: &Item) -> String {
    format!("{} {}", item.owner, item.number)
}

fn print() -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for (chapter, item) in
        CHAPTERS.iter().flat_map(|chapter| taught(chapter).into_iter().map(move |item| (chapter, item)))
    {
        let exercise = item.read().with_context(|| place(&item))?;
        let fen = match exercise.board() {
            Board::Chess(position) => position.to_string(),
            Board::Bare(bare) => bare.to_string(),
        };
        let solved = solve::solved(exercise.clone()).with_context(|| place(&item))?;
        let steps = solved.steps().iter().map(|(from, to)| format!("{from}{to}"));
        let moves: Vec<String> = solved.played().iter().map(ToString::to_string).chain(steps).collect();
        let solution = if moves.is_empty() { "-".to_owned() } else { moves.join(" ") };
        let (lesson, kind) = (item.owner.replace('/', "-"), exercise.goal().kind());
        writeln!(out, "{}\t{lesson}\t{kind}\t{fen}\t{solution}", chapter.index + 1)?;
    }
    Ok(out.flush()?)
}
