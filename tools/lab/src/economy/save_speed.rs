//! `lab save-speed`: how long the game takes to start and to save, with years of play on disk.

use std::fmt::Write as _;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use chess_core::bot::Bot;
use gacha::Banner;
use gachamate::Driver;

use super::hands::Hands;
use super::save_file::{self, Scratch};

const WINDOW: [f32; 2] = [1280.0, 720.0];
/// The bot that stands in for the player.
const STRENGTH: u8 = 6;
const GAMES: usize = 5_000;
const PULLS: u32 = 5_000;
const GAMES_A_CHUNK: usize = 24;
const STARTS: usize = 10;
const SAVES: usize = 100;
/// Time for the last one's spare copy to be written, as there is in play.
const BETWEEN_PAYOUTS: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub struct Args {
    /// An exported save, whose games are repeated to make 5,000
    #[arg(default_value = "tests/saves/v1-late-game.gachamate")]
    export: PathBuf,
    /// A folder on the disk to measure
    #[arg(long, default_value = ".")]
    disk: PathBuf,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let export = fs::read_to_string(&self.export)
            .with_context(|| format!("cannot read {}", self.export.display()))?;
        let scratch = Scratch::inside(&self.disk)?;
        let folder = scratch.join("save");
        let mut driver = Driver::new(0, WINDOW);
        driver.start_in(&folder);
        driver.drop_file("large.gachamate", enlarge(&export)?.as_bytes());
        driver.settle();
        driver.tap("confirm");
        driver.arrange(|world| Hands::new(world).collect())?;
        driver.settle();

        let starts = (0..STARTS).map(|_| {
            driver.restart();
            time(|| driver.start_in(&folder))
        });
        report("start-up", starts.collect())?;
        report("a move's frame", time_moves(&mut driver)?)?;
        let payouts = (0..SAVES).map(|_| {
            sleep(BETWEEN_PAYOUTS);
            // The frame that saves it is the last thing that `arrange` does.
            let paid = driver.arrange(|world| Hands::new(world).puzzle(true).map(|()| Instant::now()))?;
            Ok(paid.elapsed())
        });
        report("a payout's frame", payouts.collect::<Result<_>>()?)?;
        let bytes = fs::read(folder.join("activity-match.save"))?;
        let bare = (0..SAVES).map(|_| time_bare_write(&scratch.join("bare"), &bytes));
        report("a bare write and sync", bare.collect::<io::Result<_>>()?)
    }
}

/// Repeats the games, and gives the gems for the pulls.
fn enlarge(export: &str) -> Result<String> {
    let lines = || save_file::body(export).map(str::lines);
    let profile = lines()?.find(|line| line.starts_with("profile ")).context("the export has no profile")?;
    let (before, after) = profile.split_once("\"gems\":").context("the profile has no gems")?;
    let after = after.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let mut body = format!("{before}\"gems\":{}{after}", PULLS * Banner::STANDARD.cost.0);
    let games: Vec<_> =
        lines()?.filter_map(|line| line.strip_prefix("games-")?.splitn(3, ' ').nth(2)).collect();
    ensure!(!games.is_empty(), "the export has no games");
    for (index, game) in games.iter().cycle().take(GAMES).enumerate() {
        write!(body, "\ngames-{:05} {} {game}", index / GAMES_A_CHUNK, index + 1)?;
    }
    Ok(save_file::seal(&body))
}

/// Times the whole tap that plays each move: input, layout and the save.
fn time_moves(driver: &mut Driver) -> Result<Vec<Duration>> {
    let mut times = Vec::new();
    for _ in 0..SAVES * 2 {
        if let Some(id) =
            ["play", "start", "promote-queen", "rematch"].into_iter().find(|id| offers(driver, id))
        {
            driver.tap(id);
        } else if let Some(squares) = next_move(driver).filter(|_| times.len() < SAVES) {
            let before = driver.probe();
            driver.tap_at(before.squares[&squares[..2]]);
            let taken = time(|| driver.tap_at(before.squares[&squares[2..]]));
            times.extend((driver.probe().facts.get("fen") != before.facts.get("fen")).then_some(taken));
            driver.settle();
        }
    }
    ensure!(times.len() == SAVES, "only {} moves were played", times.len());
    Ok(times)
}

fn offers(driver: &Driver, id: &str) -> bool {
    driver.probe().widgets.iter().any(|widget| widget.id == id && widget.enabled)
}

/// The stand-in's move, as two squares, unless the match is over.
fn next_move(driver: &Driver) -> Option<String> {
    let open = driver.world().open.chess.as_ref().filter(|open| open.mover().is_some())?;
    let mv = Bot::at(STRENGTH)?.reply(open.game(), 0)?.mv;
    Some(format!("{}{}", mv.from(), mv.to()))
}

fn time_bare_write(path: &Path, bytes: &[u8]) -> io::Result<Duration> {
    let start = Instant::now();
    let mut file = File::create(path)?;
    file.write_all(bytes)?;
    file.sync_data()?;
    Ok(start.elapsed())
}

fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn report(name: &str, mut times: Vec<Duration>) -> Result<()> {
    times.sort();
    let [median, worst] = [times.len() / 2, times.len() - 1].map(|index| times[index].as_secs_f64() * 1e3);
    Ok(writeln!(io::stdout(), "{name}\tmedian {median:.2} ms\tworst {worst:.2} ms")?)
}
