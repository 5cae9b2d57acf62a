//! The human model beside the people whom it was not trained on.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use chess_core::human::Choices;

use super::corpus;

#[derive(clap::Args)]
pub struct Args {
    /// Rated games, as for `human-train`. Only those that it holds out are used
    file: PathBuf,
    /// The most moves to try in each band of 200 points
    #[arg(long, default_value_t = 20_000)]
    moves: usize,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let (games, mut out, mut shares) = (corpus::held_out(&self.file)?, io::stdout(), Vec::new());
        // For each chance rounded to tenths, how many moves had it and how many of them were played.
        let mut tenths = [(0_u32, 0_u32); 11];
        for lowest in (800..2200).step_by(200) {
            let (turns, mut matched) = (corpus::some_turns(&games, lowest..lowest + 200, self.moves), 0);
            ensure!(!turns.is_empty(), "no held-out player is rated {lowest} to {}", lowest + 200);
            for &(rated, ply) in &turns {
                let (choices, played) =
                    (Choices::of(&rated.game, ply, rated.mover(ply)), rated.game.moves()[ply]);
                matched += u32::from(choices.likeliest() == Some(played));
                for choice in &choices.0 {
                    let tenth = &mut tenths[(choices.chance(choice.mv) * 10.0).round() as usize];
                    *tenth = (tenth.0 + 1, tenth.1 + u32::from(choice.mv == played));
                }
            }
            shares.push(100.0 * f64::from(matched) / turns.len() as f64);
            writeln!(
                out,
                "{lowest}-{}\t{} moves\t{:.1}%",
                lowest + 200,
                turns.len(),
                shares[shares.len() - 1]
            )?;
        }
        writeln!(out, "mean of 800-1600\t{:.1}%", shares[..4].iter().sum::<f64>() / 4.0)?;
        for (tenth, (moves, played)) in tenths.into_iter().enumerate().skip(1) {
            writeln!(
                out,
                "{tenth} in 10\t{moves} moves\t{:.1}% played",
                100.0 * f64::from(played) / f64::from(moves.max(1))
            )?;
        }
        Ok(())
    }
}
