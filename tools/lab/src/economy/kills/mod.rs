//! `lab kills`: kills the game while it saves a ten-pull, and checks what is left.

mod window;
mod windowless;

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Child;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use gacha::{Account, Gems};
use model::profile::{BANNER, catalog};
use nanoserde::DeJson;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::save_file::{self, Scratch};

const GEMS: u32 = 100_000_000;
const SEED: u64 = 5;
const PATIENCE: Duration = Duration::from_secs(120);

#[derive(clap::Args)]
pub struct Args {
    /// Kill this `gachamate` program in its window. That needs `xdotool`, and a display as under `xvfb-run`
    program: Option<PathBuf>,
    /// How many times to kill it
    #[arg(long, default_value_t = 500)]
    count: u32,
    /// The longest wait between the start of a save and the kill, in microseconds
    #[arg(long, default_value_t = 20_000)]
    within: u64,
    #[arg(long, hide = true)]
    victim: Option<PathBuf>,
}

/// The gems on screen before the pull, and when the game died.
struct Shown {
    first: u32,
    last: u32,
}

#[derive(DeJson)]
struct Profile {
    account: Saved,
}

#[derive(DeJson)]
struct Saved {
    gems: u32,
    pulls: u32,
    skins: BTreeMap<String, u32>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        if let Some(folder) = self.victim {
            return windowless::be_the_victim(&folder);
        }
        let scratch = Scratch::inside(&std::env::temp_dir())?;
        let folder = scratch.join("save");
        fs::create_dir(&folder)?;
        let rich = format!(r#"{{"account":{{"gems":{GEMS},"seed":{SEED}}},"onboarding":"Done"}}"#);
        fs::write(folder.join("profile.save"), save_file::seal(&rich))?;

        let mut dice = ChaCha8Rng::seed_from_u64(SEED);
        let mut outcomes = BTreeMap::<&str, u32>::new();
        let mut gems = GEMS;
        for kill in 1..=self.count {
            let strike = |_game: Doomed, before| {
                wait_for("a save", || (revision(&folder) != before).then_some(()))?;
                sleep(Duration::from_micros(dice.random_range(0..=self.within)));
                Ok(())
            };
            let shown = match &self.program {
                Some(program) => window::pull(program, &folder, strike)?,
                None => windowless::pull(&folder, strike)?,
            };
            ensure!(shown.first == gems, "start {kill} did not load the last save");
            let left = check(&folder, shown.last).with_context(|| format!("after kill {kill}"))?;
            ensure!([gems, gems - 10 * BANNER.cost.0].contains(&left), "kill {kill} left {left} gems");
            let copies_agree =
                fs::read(folder.join("profile.save")).ok() == fs::read(folder.join("profile.spare")).ok();
            let outcome = match (left < gems, copies_agree) {
                (false, _) => "before the pull was saved",
                (true, false) => "between its two copies",
                (true, true) => "after it was saved",
            };
            *outcomes.entry(outcome).or_default() += 1;
            gems = left;
        }
        outcomes.iter().try_for_each(|(outcome, kills)| Ok(writeln!(io::stdout(), "{kills}\t{outcome}")?))
    }
}

/// Gives the gems left, if the save holds exactly the skins that the rest have bought.
fn check(folder: &Path, gems_last_shown: u32) -> Result<u32> {
    let file = fs::read_to_string(folder.join("profile.save"))?;
    let saved = Profile::deserialize_json(save_file::body(&file)?)?.account;
    let mut expected = Account::new(SEED);
    expected.wallet.earn(Gems(GEMS));
    expected.pull(BANNER, catalog(), saved.pulls)?;
    let skins = expected.collection.iter().map(|(skin, copies)| (skin.to_string(), copies)).collect();
    ensure!(
        saved.gems == expected.wallet.gems().0 && saved.skins == skins,
        "the gems and the skins disagree"
    );
    ensure!(saved.gems <= gems_last_shown, "a pull was shown and not saved");
    for entry in fs::read_dir(folder)? {
        ensure!(!entry?.file_name().to_string_lossy().starts_with("damaged"), "a file was found damaged");
    }
    Ok(saved.gems)
}

/// Killed without warning when dropped.
struct Doomed(Child);

impl Drop for Doomed {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// It changes as each save begins.
fn revision(folder: &Path) -> Option<Vec<u8>> {
    fs::read(folder.join("revision")).ok()
}

fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> Result<T> {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        match look() {
            Some(found) => return Ok(found),
            None => sleep(Duration::from_millis(1)),
        }
    }
    bail!("gave up waiting for {what}")
}
