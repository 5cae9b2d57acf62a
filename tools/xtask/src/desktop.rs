//! What is made from the desktop program: its archive, its pictures and its benchmark.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::display::VirtualDisplay;
use crate::icon::{self, Backdrop};
use crate::licences;
use crate::tool::Tool;
use crate::workspace::{Profile, Workspace, empty_folder, host, root};

/// Makes `dist/gachamate-<os>-<arch>.tar.gz`, or `.zip` on Windows.
pub fn archive(workspace: &Workspace) -> Result<()> {
    let program = workspace.build_program("gachamate", Profile::Release)?;
    let name = format!("gachamate-{OS}-{ARCH}");
    let staging = workspace.target().join("dist");
    let folder = empty_folder(staging.join(&name))?;
    fs::copy(&program, folder.join(program.file_name().unwrap_or_default()))?;
    icon::write(&folder.join("gachamate.png"), 512, Backdrop::Rounded)?;
    licences::write(&host()?, &folder)?;

    fs::create_dir_all(root().join("dist"))?;
    let archive =
        root().join("dist").join(format!("{name}.{}", if cfg!(windows) { "zip" } else { "tar.gz" }));
    // Every system's own tar picks the format from the name with -a, Windows' included.
    Tool::debian("tar", "tar").arg("-caf").arg(&archive).arg("-C").arg(&staging).arg(&name).run()?;
    println!("{}: {} bytes", archive.display(), archive.metadata()?.len());
    Ok(())
}

/// Draws the gallery into `dist/shots`, at desktop size and at a phone's.
pub fn shots(workspace: &Workspace, filters: &[String]) -> Result<()> {
    let program = workspace.build_program("gachamate", Profile::Dev)?;
    let folder = root().join("dist/shots");
    if filters.is_empty() {
        empty_folder(folder.clone())?;
    }
    let mut common = vec![format!("--shots={}", folder.display())];
    common.extend(filters.iter().map(|filter| format!("--only={filter}")));
    for shape in [["--size=1280x720", "--density=1"], ["--size=780x1688", "--density=2"]] {
        run_unseen(&program, common.iter().map(String::as_str).chain(shape))?;
    }
    Ok(())
}

/// Prints what each pose costs to draw, and the memory in use through screen changes and resizes.
pub fn benchmark(workspace: &Workspace) -> Result<()> {
    run_unseen(&workspace.build_program("gachamate", Profile::Release)?, ["--benchmark"])
}

/// Prints each set's least contrast with any board, on a phone.
pub fn contrast(workspace: &Workspace) -> Result<()> {
    run_unseen(&workspace.build_program("gachamate", Profile::Dev)?, ["--contrast", "--size=390x844"])
}

/// On Linux the window opens on a virtual display, where no window manager changes its size.
fn run_unseen<'a>(program: &Path, arguments: impl IntoIterator<Item = &'a str>) -> Result<()> {
    let display = cfg!(target_os = "linux").then(VirtualDisplay::start).transpose()?;
    let environment = display.iter().map(|display| ("DISPLAY", &display.name));
    Tool::new(program, "run cargo build").args(arguments).with(|command| command.envs(environment)).run()
}
