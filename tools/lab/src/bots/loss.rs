//! Puts bots in the positions that people of their rating faced, and compares the Win% that each loses.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use chess_core::bot::Bot;

use super::judge::{Judge, JudgeArgs, mean, percent_losing};
use crate::human::corpus;

#[derive(clap::Args)]
pub struct Args {
    /// Rated games, as for `human-train`. Only those that it holds out are used
    file: PathBuf,
    /// The lowest rating of each band of 200 points
    #[arg(long, value_delimiter = ',', default_value = "800,1000,1200,1400,1600", value_parser = clap::value_parser!(u16).range(250..=2500))]
    bands: Vec<u16>,
    /// The most moves to try in each band
    #[arg(long, default_value_t = 6_000)]
    moves: usize,
    /// The bots' seed
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    judge: JudgeArgs,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let (games, mut judge, mut unlike) =
            (corpus::held_out(&self.file)?, Judge::start(&self.judge)?, Vec::new());
        for &lowest in &self.bands {
            let (mut people, mut bots) = (Vec::new(), Vec::new());
            for (rated, ply) in corpus::some_turns(&games, lowest..lowest + 200, self.moves) {
                let (game, bot) = (rated.until(ply), Bot::dial(rated.mover(ply)));
                people.push(judge.loss(game.position(), rated.game.moves()[ply])?);
                bots.push(judge.loss(game.position(), bot.reply(&game, self.seed).context("no reply")?.mv)?);
            }
            ensure!(!people.is_empty(), "no held-out player is rated {lowest} to {}", lowest + 200);
            let figures =
                [[mean(&people), mean(&bots)], [percent_losing(&people, 15.0), percent_losing(&bots, 15.0)]];
            let [loss, blunders] = figures.map(|[people, bots]| 100.0 * (bots / people - 1.0));
            let [[person, bot], [persons, bots]] = figures;
            writeln!(
                io::stdout(),
                "{lowest}-{}\t{} moves\tpeople lose {person:.2}, bots {bot:.2}\t{loss:+.1}%\t15 or more: {persons:.1}%, {bots:.1}%\t{blunders:+.1}%",
                lowest + 200,
                people.len(),
            )?;
            unlike.extend((loss.abs() > 10.0 || blunders.abs() > 20.0).then_some(lowest));
        }
        ensure!(unlike.is_empty(), "the bands from {unlike:?} are not within 10% and 20% of people");
        Ok(())
    }
}
