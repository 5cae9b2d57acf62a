//! The whole game but its window as the victim, in a process of its own. It starts far sooner.

use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use gachamate::Driver;

use super::{Doomed, Shown};

/// `strike` kills the game once it starts to save.
pub fn pull(folder: &Path, strike: impl FnOnce(Doomed, Option<Vec<u8>>) -> Result<()>) -> Result<Shown> {
    let mut command = Command::new(std::env::current_exe()?);
    command.args(["kills", "--victim"]).arg(folder).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut game = Doomed(command.spawn()?);
    let mut said = BufReader::new(game.0.stdout.take().context("no pipe")?).lines();
    let first = said.next().context("the game did not start")??.parse()?;
    let revision = super::revision(folder);
    writeln!(game.0.stdin.as_ref().context("no pipe")?)?;
    strike(game, revision)?;
    Ok(Shown { first, last: said.next().transpose()?.map_or(Ok(first), |gems| gems.parse())? })
}

/// Says the gems on screen, taps the ten-pull when told to, says them again, and waits for its end.
pub fn be_the_victim(folder: &Path) -> Result<()> {
    let mut game = Driver::new(0, [360.0, 640.0]);
    game.start_in(folder);
    // The last pull's prizes come first, if it was saved.
    if game.probe().screen == "summon" {
        game.tap("skip");
        game.tap("done");
    }
    game.tap("summon");
    let button =
        game.probe().widgets.into_iter().find(|widget| widget.id == "pull-10").context("no ten-pull")?;
    writeln!(io::stdout(), "{}", game.probe().gems)?;
    io::stdin().lines().next();
    game.tap_at([button.x + button.w / 2, button.y + button.h / 2]);
    writeln!(io::stdout(), "{}", game.probe().gems)?;
    io::stdin().lines().next();
    Ok(())
}
