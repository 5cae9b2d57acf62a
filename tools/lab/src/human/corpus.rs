//! People's rated games, in files with a game on each line.

use std::ops::Range;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use chess_core::notation::san;
use chess_core::rules::{Game, Position};

/// The first game of each file and every tenth after it are never trained on.
const HOLD_OUT_EVERY: usize = 10;
/// Figures leave out the first ten plies, which are mostly habit.
const FIRST_MEASURED_PLY: usize = 10;

/// A line has tabs between both ratings, the time control, the result and the SAN moves.
pub struct Rated {
    /// White's, then Black's.
    pub ratings: [u16; 2],
    /// White's points, if the game was finished.
    pub points: Option<f64>,
    /// As far as its moves are legal.
    pub game: Game,
}

impl Rated {
    pub fn read(line: &str) -> Option<Rated> {
        let [white, black, _, result, moves] = line.split('\t').collect::<Vec<_>>()[..] else { return None };
        let mut game = Game::default();
        for word in moves.split_whitespace() {
            let Some(()) = san::read(game.position(), word).ok().and_then(|mv| game.play_on(mv).ok()) else {
                break;
            };
        }
        let points =
            ["0-1", "1/2-1/2", "1-0"].iter().position(|&known| known == result).map(|at| at as f64 / 2.0);
        Some(Rated { ratings: [white.parse().ok()?, black.parse().ok()?], points, game })
    }

    pub fn before_each_move(&self) -> &[Position] {
        &self.game.positions()[..self.game.moves().len()]
    }

    /// The game as it stood after `ply` moves.
    pub fn until(&self, ply: usize) -> Game {
        let mut game = self.game.clone();
        while game.moves().len() > ply {
            game.undo();
        }
        game
    }

    /// The rating of whoever made this ply.
    pub fn mover(&self, ply: usize) -> u16 {
        self.ratings[ply % 2]
    }
}

/// Every move after the tenth ply by a player in this band, as a game and a ply.
pub fn turns(games: &[Rated], band: Range<u16>) -> impl Iterator<Item = (&Rated, usize)> {
    let all = games
        .iter()
        .flat_map(|rated| (FIRST_MEASURED_PLY..rated.game.moves().len()).map(move |ply| (rated, ply)));
    all.filter(move |(rated, ply)| band.contains(&rated.mover(*ply)))
}

/// At most so many of [`turns`], spread evenly.
pub fn some_turns(games: &[Rated], band: Range<u16>, most: usize) -> Vec<(&Rated, usize)> {
    let all: Vec<_> = turns(games, band).collect();
    let count = most.min(all.len());
    (0..count).map(|index| all[index * all.len() / count]).collect()
}

pub fn for_training(text: &str) -> impl Iterator<Item = &str> {
    text.lines().enumerate().filter(|(index, _)| !index.is_multiple_of(HOLD_OUT_EVERY)).map(|(_, line)| line)
}

pub fn held_out(path: &Path) -> Result<Vec<Rated>> {
    let games: Vec<Rated> = unpack(path)?.lines().step_by(HOLD_OUT_EVERY).filter_map(Rated::read).collect();
    ensure!(!games.is_empty(), "{} has no rated games", path.display());
    Ok(games)
}

/// The text of a file, plain or .xz.
pub fn unpack(path: &Path) -> Result<String> {
    if path.extension().is_none_or(|extension| extension != "xz") {
        return std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()));
    }
    let output = Command::new("xz").arg("-dc").arg(path).output().context("cannot start xz")?;
    ensure!(output.status.success(), "cannot unpack {}", path.display());
    Ok(String::from_utf8(output.stdout)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_game_and_every_tenth_are_held_out() {
        let text: String = (0..21).map(|index| format!("{index}\n")).collect();
        let kept: Vec<usize> = for_training(&text).map(|line| line.parse().unwrap()).collect();
        assert_eq!(kept, (1..10).chain(11..20).collect::<Vec<_>>());
    }

    #[test]
    fn a_game_is_read_up_to_its_first_illegal_move() {
        let rated = Rated::read("900\t950\t600+0\t0-1\te4 e5 Nf3 Ke3 d4").unwrap();
        assert_eq!((rated.game.moves().len(), rated.mover(1), rated.points), (3, 950, Some(0.0)));
    }
}
