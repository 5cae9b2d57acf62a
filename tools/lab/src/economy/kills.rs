//! `lab kills`: kills the real game, in its window, while it saves a pull.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use gacha::{Account, Banner, Gems};
use nanoserde::DeJson;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::save_file::{self, Scratch};

const GEMS: u32 = 100_000_000;
const SEED: u64 = 5;
const PATIENCE: Duration = Duration::from_secs(120);

#[derive(clap::Args)]
pub struct Args {
    /// The `gachamate` program. It needs an X display with no window manager, as under `xvfb-run`, and `xdotool`
    program: PathBuf,
    /// How many times to kill it
    #[arg(long, default_value_t = 500)]
    count: u32,
    /// The longest wait between the start of a save and the kill, in microseconds
    #[arg(long, default_value_t = 4_000)]
    within: u64,
}

#[derive(DeJson)]
struct Probe {
    gems: u32,
    widgets: Vec<Widget>,
}

#[derive(DeJson)]
struct Widget {
    id: String,
    x: i32,
    y: i32,
    w: i32,
    h: i32,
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
        let scratch = Scratch::inside(&std::env::temp_dir())?;
        let (folder, probe) = (scratch.join("save"), scratch.join("probe.json"));
        fs::create_dir(&folder)?;
        let rich = format!(r#"{{"account":{{"gems":{GEMS},"seed":{SEED}}},"onboarding":"Done"}}"#);
        fs::write(folder.join("profile.save"), save_file::seal(&rich))?;

        let mut dice = ChaCha8Rng::seed_from_u64(SEED);
        let mut outcomes = BTreeMap::<&str, u32>::new();
        let mut gems = GEMS;
        for kill in 1..=self.count {
            let _ = fs::remove_file(&probe);
            let game = Game::start(&self.program, &folder, &probe)?;
            ensure!(click(&probe, "summon")?.wait()?.success(), "xdotool failed");
            ensure!(read_probe(&probe)?.gems == gems, "start {kill} did not load the last save");
            wait_for("the summon screen", || find(&probe, "pull-10"))?;
            let revision = fs::read(folder.join("revision"))?;
            let mut clicker = click(&probe, "pull-10")?;
            wait_for("a save", || fs::read(folder.join("revision")).ok().filter(|now| *now != revision))?;
            sleep(Duration::from_micros(dice.random_range(0..=self.within)));
            drop(game);
            clicker.wait()?;

            let left =
                check(&folder, read_probe(&probe)?.gems).with_context(|| format!("after kill {kill}"))?;
            ensure!(
                [gems, gems - 10 * Banner::STANDARD.cost.0].contains(&left),
                "kill {kill} left {left} gems"
            );
            let copies_agree =
                fs::read(folder.join("profile.save"))? == fs::read(folder.join("profile.spare"))?;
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
    expected.pull(&Banner::STANDARD, &super::pulls::catalog()?, saved.pulls)?;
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
struct Game(Child);

impl Game {
    fn start(program: &Path, folder: &Path, probe: &Path) -> Result<Self> {
        let mut command = Command::new(program);
        command.args(["--mute", "--size", "360x640", "--save-dir"]).arg(folder).arg("--probe").arg(probe);
        let child = command.stdout(Stdio::null()).spawn();
        child.map(Self).with_context(|| format!("cannot start {}", program.display()))
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn read_probe(path: &Path) -> Result<Probe> {
    Ok(Probe::deserialize_json(&fs::read_to_string(path)?)?)
}

fn find(probe: &Path, id: &str) -> Option<Widget> {
    read_probe(probe).ok()?.widgets.into_iter().find(|widget| widget.id == id)
}

fn click(probe: &Path, id: &str) -> Result<Child> {
    let widget = wait_for(id, || find(probe, id))?;
    let [x, y] = [widget.x + widget.w / 2, widget.y + widget.h / 2].map(|at| at.to_string());
    Command::new("xdotool").args(["mousemove", &x, &y, "click", "1"]).spawn().context("cannot run xdotool")
}

fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> Result<T> {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        match look() {
            Some(found) => return Ok(found),
            None => sleep(Duration::from_micros(300)),
        }
    }
    bail!("gave up waiting for {what}")
}
