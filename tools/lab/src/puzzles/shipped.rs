//! `lab puzzles` and `lab puzzle-check`: the shipped collection, and Stockfish's view of it.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use chess_core::notation::uci;
use chess_core::puzzle::{Puzzle, Theme};

use crate::referee::{Referee, RefereeArgs, win_percent};
use crate::share::Share;

/// A move is clearly best when every other would be a blunder.
const CLEAR_MARGIN: f32 = 15.0;
/// A puzzle is shipped only with room to spare, so that a deeper search still finds it clear.
const SHIPPING_MARGIN: f32 = 22.0;

pub fn shipped() -> Result<Vec<Puzzle>> {
    Ok(assets::packs::puzzles().map(str::parse).collect::<Result<_, _>>()?)
}

pub fn print() -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for puzzle in shipped()? {
        let themes: Vec<_> = puzzle.themes().iter().map(|theme| theme.key()).collect();
        let solution = uci::write_line(puzzle.solution());
        writeln!(out, "{}\t{solution}\t{}\t{}", puzzle.position(), puzzle.rating(), themes.join(" "))?;
    }
    Ok(out.flush()?)
}

#[derive(clap::Args)]
pub struct CheckArgs {
    /// Judge only one puzzle in this many
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    every: u16,
    #[command(flatten)]
    referee: RefereeArgs,
}

impl CheckArgs {
    pub fn run(self) -> Result<()> {
        let puzzles = shipped()?;
        for theme in Theme::all() {
            println!(
                "{}\t{}",
                theme.key(),
                puzzles.iter().filter(|puzzle| puzzle.themes().contains(&theme)).count()
            );
        }
        let (mut long, mut clear) = (Share::default(), Share::default());
        puzzles.iter().for_each(|puzzle| long.add(puzzle.solution().len() > 1));
        println!("longer than one move\t{long}");
        let mut referee = Referee::start(&self.referee, 2)?;
        for puzzle in puzzles.iter().step_by(self.every.into()) {
            clear.add(is_clear(&mut referee, puzzle, CLEAR_MARGIN)?);
        }
        println!("one clearly best move at each step\t{clear}");
        Ok(())
    }
}

/// `referee` must give two lines.
pub fn is_fit_to_ship(referee: &mut Referee, puzzle: &Puzzle) -> Result<bool> {
    is_clear(referee, puzzle, SHIPPING_MARGIN)
}

fn is_clear(referee: &mut Referee, puzzle: &Puzzle, margin: f32) -> Result<bool> {
    let mut position = puzzle.position().clone();
    for (ply, &mv) in puzzle.solution().iter().enumerate() {
        let next = position.after(mv);
        // Nothing beats a mate, and any other mate is accepted too.
        if ply % 2 == 0 && !next.is_checkmate() {
            let opinions = referee.opinions(&position)?;
            let is_best = opinions.first().is_some_and(|best| best.line.first() == Some(&mv));
            let chances: Vec<f32> = opinions.iter().map(|opinion| win_percent(opinion.score)).collect();
            if !is_best || chances.get(1).is_some_and(|second| chances[0] - second < margin) {
                eprintln!("{puzzle}\tat {mv}\t{chances:?}");
                return Ok(false);
            }
        }
        position = next;
    }
    Ok(true)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::{Theme, shipped};

    #[test]
    fn the_collection_is_large_varied_and_tagged_as_the_detectors_would() {
        let puzzles = shipped().unwrap();
        let distinct: HashSet<_> = puzzles.iter().map(|puzzle| puzzle.position().key()).collect();
        let (defences, puzzles): (Vec<_>, Vec<_>) =
            puzzles.iter().partition(|puzzle| puzzle.themes() == [Theme::Defence]);
        assert_eq!(distinct.len(), puzzles.len() + defences.len());
        assert!(puzzles.len() >= 20_000 && defences.len() >= 500);
        assert!(puzzles.iter().filter(|puzzle| puzzle.rating() < 1200).count() * 2 >= puzzles.len());
        assert!(
            puzzles.iter().filter(|puzzle| puzzle.solution().len() > 1).count() * 10 >= puzzles.len() * 4
        );
        let count = |theme| puzzles.iter().filter(|puzzle| puzzle.themes().contains(&theme)).count();
        assert!(Theme::all().all(|theme| theme == Theme::Defence || count(theme) >= 300));
        for puzzle in &puzzles {
            assert_eq!(puzzle.themes(), Theme::of(puzzle.position(), puzzle.solution()), "{puzzle}");
        }
    }
}
