//! The real program as the victim, clicked through `xdotool` and watched through its probe.

use std::fs;
use std::path::Path;
use std::process::{Child, Command};

use anyhow::{Context, Result, ensure};
use nanoserde::DeJson;

use super::{Doomed, Shown, wait_for};

#[derive(DeJson)]
struct Probe {
    gems: u32,
    idle: bool,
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

/// `strike` kills the game once it starts to save.
pub fn pull(
    program: &Path,
    folder: &Path,
    strike: impl FnOnce(Doomed, Option<Vec<u8>>) -> Result<()>,
) -> Result<Shown> {
    let probe = folder.with_file_name("probe.json");
    let _ = fs::remove_file(&probe);
    let mut command = Command::new(program);
    command.args(["--mute", "--size", "360x640", "--save-dir"]).arg(folder).arg("--probe").arg(&probe);
    let game = Doomed(command.spawn().with_context(|| format!("cannot start {}", program.display()))?);
    // The last pull's prizes come first, if it was saved.
    let next = || ["pull-10", "summon", "done", "skip"].into_iter().find(|id| find(&probe, id).is_some());
    while let id @ ("summon" | "done" | "skip") = wait_for("a screen at rest", next)? {
        ensure!(click(&probe, id)?.wait()?.success(), "xdotool failed");
        wait_for("the next screen", || next().filter(|&other| other != id))?;
    }
    let (first, revision) = (read_probe(&probe)?.gems, super::revision(folder));
    let mut clicker = click(&probe, "pull-10")?;
    strike(game, revision)?;
    clicker.wait()?;
    Ok(Shown { first, last: read_probe(&probe)?.gems })
}

fn read_probe(path: &Path) -> Result<Probe> {
    Ok(Probe::deserialize_json(&fs::read_to_string(path)?)?)
}

fn find(probe: &Path, id: &str) -> Option<Widget> {
    read_probe(probe)
        .ok()
        .filter(|probe| probe.idle || id == "skip")?
        .widgets
        .into_iter()
        .find(|widget| widget.id == id)
}

fn click(probe: &Path, id: &str) -> Result<Child> {
    let widget = wait_for(id, || find(probe, id))?;
    let [x, y] = [widget.x + widget.w / 2, widget.y + widget.h / 2].map(|at| at.to_string());
    Command::new("xdotool").args(["mousemove", &x, &y, "click", "1"]).spawn().context("cannot run xdotool")
}
