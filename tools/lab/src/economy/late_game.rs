//! `lab late-game`: weeks of play, exported as a save.

use std::path::PathBuf;

use anyhow::{Context, Result};
use chess_core::bot::Bot;
use chess_core::notation::fen;
use chess_core::rules::Game;
use gachamate::{Driver, Feat, Key};

use super::season::{DAY_SECONDS, WINDOW};

/// The bot that stands in for the player.
const STRENGTH: u8 = 6;
const DAYS_BETWEEN_MATCHES: u32 = 5;
const SECONDS_A_MOVE: f32 = 8.0;

#[derive(clap::Args)]
pub struct Args {
    /// Where to write the export
    file: PathBuf,
    /// Each is paid for some minutes of the short modes, and every fifth has a match played on screen
    #[arg(long, default_value_t = 60)]
    days: u32,
    /// Seeds the save
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut driver = Driver::new(self.seed, WINDOW);
        driver.settle();
        go_home(&mut driver);
        for day in 0..self.days {
            if day % DAYS_BETWEEN_MATCHES == 0 {
                driver.tap("play");
                play_match(&mut driver, usize::MAX, day.into())?;
                go_through_the_review(&mut driver);
                go_home(&mut driver);
            }
            let rides = (1..=6).map(|level| Feat::RideLevel { level, stars: 1 + ((day + level) % 3) as u8 });
            for feat in rides.chain([Feat::RogueBoard; 3]).chain([Feat::Puzzle; 4]).chain([Feat::Drill; 4]) {
                driver.credit(feat);
            }
            if day + 1 < self.days {
                driver.collect();
                driver.wait(DAY_SECONDS);
            }
        }
        leave_every_mode_unfinished(&mut driver)?;
        driver.tap("settings");
        driver.tap("export");
        let export = driver.take_exports().pop().context("the game exported nothing")?;
        std::fs::write(&self.file, export).with_context(|| format!("cannot write {}", self.file.display()))
    }
}

fn go_through_the_review(driver: &mut Driver) {
    driver.tap("review");
    while offers(driver, "continue") && !offers(driver, "stay") {
        driver.tap("continue");
    }
}

fn leave_every_mode_unfinished(driver: &mut Driver) -> Result<()> {
    driver.tap("play");
    play_match(driver, 8, 0)?;
    go_home(driver);
    for taps in [&["ride", "start"][..], &["rogue", "start", "right"]] {
        taps.iter().for_each(|id| driver.tap(id));
        let squares = driver.probe().moves.pop().context("there is no move to make")?;
        driver.play(&squares);
        go_home(driver);
    }
    Ok(())
}

pub fn offers(driver: &Driver, id: &str) -> bool {
    driver.probe().widgets.iter().any(|widget| widget.id == id && widget.enabled)
}

fn go_home(driver: &mut Driver) {
    for _ in 0..10 {
        if offers(driver, "skip") {
            driver.tap("skip");
        } else if driver.probe().screen != "home" {
            driver.key(Key::Back);
            driver.settle();
        }
    }
}

/// The stand-in's move in the position on screen, as two squares, unless the match is over.
pub fn next_move(driver: &Driver, seed: u64) -> Result<Option<String>> {
    let probe = driver.probe();
    if probe.moves.is_empty() {
        return Ok(None);
    }
    let position = fen::read(probe.facts.get("fen").context("there is no position on screen")?)?;
    let reply = Bot::at(STRENGTH).and_then(|bot| bot.reply(&Game::new(position), seed));
    Ok(reply.map(|reply| format!("{}{}", reply.mv.from(), reply.mv.to())))
}

fn play_match(driver: &mut Driver, moves: usize, seed: u64) -> Result<()> {
    if offers(driver, "start") {
        driver.tap("start");
    }
    for _ in 0..moves {
        let Some(squares) = next_move(driver, seed)? else { break };
        driver.wait(SECONDS_A_MOVE);
        driver.play(&squares);
        if offers(driver, "promote-queen") {
            driver.tap("promote-queen");
        }
    }
    Ok(())
}
