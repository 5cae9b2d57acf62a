//! `lab late-game`: weeks of play, exported as a save.

use std::path::PathBuf;

use anyhow::{Context, Result};
use chess_core::rules::Position;
use model::Start;
use model::activities::analysis::Board;
use model::activities::practice::{Command, Syllabus, Training};

use super::hands::Hands;
use super::matches::Played;
use super::players::HONEST;
use super::season::{self, Season};
use super::short_modes::Deals;

/// The days' matches are drawn from this many.
const MATCHES: u64 = 12;

#[derive(clap::Args)]
pub struct Args {
    /// Where to write the export
    file: PathBuf,
    /// Each is half an hour of the learner's play, as in `lab economy`
    #[arg(long, default_value_t = 20)]
    days: u32,
    /// Seeds the save
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let (player, mut deals, mut world) = (&HONEST[2], Deals::default(), season::new_world(self.seed)?);
        let pool = (0..MATCHES).map(|number| Played::new(player, number)).collect::<Result<Vec<_>>>()?;
        let (mut hands, mut season) =
            (Hands::new(&mut world), Season::new(player, &pool, &mut deals, self.seed));
        for _ in 0..self.days {
            hands.collect()?;
            season.play_day(&mut hands)?;
        }
        // Every mode is left unfinished.
        let longest =
            pool.iter().max_by_key(|played| played.game.moves().len()).context("there are no matches")?;
        hands.play_match(longest, player.opponent, 8, 16)?;
        hands.start(Start::Analysis(Some(Box::new(Board::with_line(
            &Position::default(),
            &longest.game.moves()[..9],
        )))))?;
        let lesson = assets::journey::lessons().last().context("there are no lessons")?;
        hands.start(Start::Practice(Training::Study(Syllabus::Lesson(lesson))))?;
        hands.send(Command::Reveal)?;
        hands.ride_level(&mut deals, 3, 1)?;
        hands.cross_board(&mut deals, 1)?;
        world.commit();
        std::fs::write(&self.file, world.saves.export())
            .with_context(|| format!("cannot write {}", self.file.display()))
    }
}
