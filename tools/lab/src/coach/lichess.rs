//! Reads the Lichess puzzle database, and compares our themes with its own.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use chess_core::notation::uci;
use chess_core::puzzle::Theme;
use chess_core::rules::{Move, Position};

use super::share::Share;

pub struct RatedPuzzle {
    /// With the solver to move.
    pub position: Position,
    pub solution: Vec<Move>,
    pub rating: f64,
    pub themes: String,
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
    let &[_, fen, moves, rating, _, _, _, themes, ..] = &row.split(',').collect::<Vec<_>>()[..] else {
        return None;
    };
    let before: Position = fen.parse().ok()?;
    let mut current = before.clone();
    let play = |text| uci::read(&current, text).ok().inspect(|&mv| current.play(mv));
    let moves: Vec<Move> = moves.split(' ').map(play).collect::<Option<_>>()?;
    let (&opponents, solution) = moves.split_first().filter(|(_, solution)| !solution.is_empty())?;
    let (position, solution) = (before.after(opponents), solution.to_vec());
    Some(RatedPuzzle { position, solution, rating: rating.parse().ok()?, themes: themes.to_owned() })
}

/// Prints, for each theme: how many of ours Lichess tags too, and how many of Lichess's we find.
pub fn compare_themes(path: &Path) -> Result<()> {
    let puzzles = read(path)?;
    let ours: Vec<_> = puzzles.iter().map(|puzzle| Theme::of(&puzzle.position, &puzzle.solution)).collect();
    for theme in Theme::all().filter(|&theme| theme != Theme::Advantage) {
        let (mut precision, mut recall) = (Share::default(), Share::default());
        for (puzzle, ours) in puzzles.iter().zip(&ours) {
            let (we_tag, they_tag) =
                (ours.contains(&theme), puzzle.themes.split(' ').any(|key| key == theme.key()));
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
