//! Every move of the training games, with the engine's glances, which are slow enough to keep on disk.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use chess_core::engine::Glance;
use chess_core::human::{self, Inputs};

use super::corpus::{self, Rated};

/// Glances are kept in parts of this many games, so that an interrupted run loses little.
const PART_GAMES: usize = 2_000;

/// One move that a person made.
#[derive(Clone, Copy)]
pub struct Example {
    game: u32,
    ply: u16,
    /// The file that it came from, counted from 0.
    pub source: u8,
    first_glance: usize,
}

#[derive(Default)]
pub struct Examples {
    games: Vec<Rated>,
    glances: Vec<Glance>,
    pub list: Vec<Example>,
}

impl Examples {
    pub fn add_file(&mut self, path: &Path, source: u8, folder: &Path) -> Result<()> {
        let text = corpus::unpack(path)?;
        let lines: Vec<&str> = corpus::for_training(&text).collect();
        for part in lines.chunks(PART_GAMES) {
            let games: Vec<Rated> = part.iter().copied().filter_map(Rated::read).collect();
            let kept = folder.join(format!("{:08x}.glances", crc32fast::hash(part.concat().as_bytes())));
            if !kept.exists() {
                let draft = kept.with_extension("draft");
                let written = fs::write(&draft, glance_at(&games)).and_then(|()| fs::rename(&draft, &kept));
                written.with_context(|| format!("cannot write {}", kept.display()))?;
            }
            let bytes = fs::read(&kept).with_context(|| format!("cannot read {}", kept.display()))?;
            self.add(games, source, &bytes).with_context(|| format!("cannot use {}", kept.display()))?;
        }
        Ok(())
    }

    fn add(&mut self, games: Vec<Rated>, source: u8, bytes: &[u8]) -> Result<()> {
        let mut first_glance = self.glances.len();
        self.glances.extend(bytes.as_chunks::<2>().0.as_chunks::<4>().0.iter().map(|scores| {
            let [standing, after_captures, after_checks, unanswered] = scores.map(i16::from_le_bytes);
            Glance { standing, after_captures, after_checks, unanswered }
        }));
        for rated in games {
            for ply in 0..rated.game.moves().len() {
                let moves = rated.game.position_after(ply).legal_moves().len();
                if moves > 1 {
                    self.list.push(Example {
                        game: self.games.len() as u32,
                        ply: ply as u16,
                        source,
                        first_glance,
                    });
                }
                first_glance += moves + 1;
            }
            self.games.push(rated);
        }
        ensure!(first_glance == self.glances.len(), "it is for other games");
        Ok(())
    }

    /// The model's inputs, the mover's rating, and the place of the move played among the legal ones.
    pub fn open(&self, example: Example) -> (Inputs, u16, usize) {
        let (rated, ply) = (&self.games[example.game as usize], usize::from(example.ply));
        let moves = rated.game.position_after(ply).legal_moves();
        let played = moves.iter().position(|&mv| mv == rated.game.moves()[ply]).unwrap_or(0);
        let glances = &self.glances[example.first_glance..][..=moves.len()];
        (Inputs::new(&rated.game, ply, glances), rated.mover(ply), played)
    }
}

fn glance_at(games: &[Rated]) -> Vec<u8> {
    let (mut engine, mut bytes) = (human::glancing_engine(), Vec::new());
    for Rated { game, .. } in games {
        for glance in (0..game.moves().len()).flat_map(|ply| human::glances(&mut engine, game, ply)) {
            let scores = [glance.standing, glance.after_captures, glance.after_checks, glance.unanswered];
            bytes.extend(scores.map(i16::to_le_bytes).as_flattened());
        }
    }
    bytes
}
