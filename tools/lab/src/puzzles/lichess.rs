//! Reads the Lichess puzzle database, and compares our themes with its own.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use chess_core::notation::uci;
use chess_core::puzzle::{Puzzle, Theme};
use chess_core::rules::{Move, Position};

use crate::share::Share;

pub struct RatedPuzzle {
    /// The position in which the opponent went wrong.
    pub before: Position,
    pub puzzle: Puzzle,
    /// Players' votes, from -100 to 100, and how many have tried it. Some copies of the database lack these.
    pub votes: Option<(i32, u32)>,
    pub themes: String,
}

impl RatedPuzzle {
    pub fn is_tagged(&self, theme: &str) -> bool {
        self.themes.split(' ').any(|key| key == theme)
    }
}

pub fn read(path: &Path) -> Result<Vec<RatedPuzzle>> {
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let rows = text.lines().enumerate().filter(|(_, row)| !row.is_empty() && !row.contains("PuzzleId"));
    let puzzles =
        rows.map(|(index, row)| parse(row).with_context(|| format!("line {} is no puzzle", index + 1)));
    let puzzles: Vec<_> = puzzles.collect::<Result<_>>()?;
    ensure!(!puzzles.is_empty(), "{} holds no puzzles", path.display());
    Ok(puzzles)
}

fn parse(row: &str) -> Option<RatedPuzzle> {
    let &[_, fen, moves, rating, _, popularity, plays, themes, ..] = &row.split(',').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let before: Position = fen.parse().ok()?;
    let mut current = before.clone();
    let play = |text| uci::read(&current, text).ok().inspect(|&mv| current.play(mv));
    let moves: Vec<Move> = moves.split(' ').map(play).collect::<Option<_>>()?;
    let (&opponents, solution) = moves.split_first().filter(|(_, solution)| !solution.is_empty())?;
    let last_move = (opponents.from(), opponents.to());
    let puzzle = Puzzle::new(before.after(opponents), last_move, solution.to_vec(), rating.parse().ok()?);
    let votes = popularity.parse().ok().zip(plays.parse().ok());
    Some(RatedPuzzle { before, puzzle, votes, themes: themes.to_owned() })
}

/// Prints, for each theme: how many of ours Lichess tags too, and how many of Lichess's we find.
pub fn compare_themes(path: &Path) -> Result<()> {
    let puzzles = read(path)?;
    for theme in Theme::all().filter(|theme| ![Theme::Advantage, Theme::Defence].contains(theme)) {
        let (mut precision, mut recall) = (Share::default(), Share::default());
        for rated in &puzzles {
            let (we_tag, they_tag) = (rated.puzzle.themes().contains(&theme), rated.is_tagged(theme.key()));
            if we_tag {
                precision.add(they_tag);
            }
            if they_tag {
                recall.add(we_tag);
            }
        }
        println!("{}\tprecision\t{precision}\trecall\t{recall}", theme.key());
    }
    Ok(())
}
