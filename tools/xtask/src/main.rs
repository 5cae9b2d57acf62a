//! `cargo xtask`: one command for each thing that cargo alone cannot make.

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use xtask::tool::Tool;
use xtask::workspace::Workspace;
use xtask::{android, bot_speed, desktop, licences, search_speed, web};

/// Builds, packages and plays Gachamate on each platform.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Make dist/web, a static site that works under any path
    Web {
        /// Then serve it to this machine
        #[arg(long)]
        serve: bool,
        /// The port to serve on
        #[arg(long, default_value_t = 8080, requires = "serve")]
        port: u16,
    },
    /// Make and check dist/gachamate.apk
    Android,
    /// Make the desktop archive in dist
    Dist,
    /// Print the licences of what the game contains, for CARGO_BUILD_TARGET or this machine
    Licences,
    /// Play the game in a real window and in real browsers
    E2e {
        /// Run only the tests whose names contain this
        filter: Option<String>,
        /// Run the long ones too, such as two whole chapters
        #[arg(long)]
        long: bool,
    },
    /// Send half an hour of random input to the window and to Chromium, and watch their memory
    Soak,
    /// Draw every screen and set into dist/shots
    Shots {
        /// Draw only the poses whose names contain one of these
        filters: Vec<String>,
    },
    /// Measure drawing, memory, contrast, and the search and the bots in Chromium against native
    Bench {
        /// Measure only this
        part: Option<Part>,
    },
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    Drawing,
    Contrast,
    Search,
    Bots,
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("xtask: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    let workspace = Workspace::find()?;
    match task {
        Task::Web { serve: false, .. } => web::build(&workspace).map(drop),
        Task::Web { serve: true, port } => web::serve(&web::build(&workspace)?, port),
        Task::Android => android::build(&workspace),
        Task::Dist => desktop::archive(&workspace),
        Task::Licences => licences::third_party(&workspace).map(|list| print!("{list}")),
        Task::E2e { filter, long } => {
            let wider = long.then_some(["--include-ignored", "--skip=soak"]).into_iter().flatten();
            // A test mostly waits for animations, so three at once finish sooner even on two cores.
            e2e(&workspace, ["--test-threads=3"].into_iter().chain(wider).chain(filter.as_deref()))
        }
        Task::Soak => e2e(&workspace, ["--ignored", "--nocapture", "--test-threads=2", "soak"]),
        Task::Shots { filters } => desktop::shots(&workspace, &filters),
        Task::Bench { part } => bench(&workspace, part),
    }
}

fn e2e<'a>(workspace: &Workspace, arguments: impl IntoIterator<Item = &'a str>) -> Result<()> {
    // With a test among the targets, the features are those of `cargo test --workspace`, and its work is reused.
    Tool::cargo().args(["build", "--workspace", "--bin", "gachamate", "--test", "e2e"]).run()?;
    web::build(workspace)?;
    let scripts = xtask::workspace::root().join("game/web");
    if !scripts.join("node_modules/axe-core").exists() {
        Tool::debian("npm", "npm").arg("ci").with(|command| command.current_dir(scripts)).run()?;
    }
    Tool::cargo().args(["test", "--workspace", "--test", "e2e", "--"]).args(arguments).run()
}

fn bench(workspace: &Workspace, part: Option<Part>) -> Result<()> {
    let is_wanted = |this| part.is_none_or(|part| part == this);
    if is_wanted(Part::Drawing) {
        desktop::benchmark(workspace)?;
    }
    if is_wanted(Part::Contrast) {
        desktop::contrast(workspace)?;
    }
    if is_wanted(Part::Search) {
        search_speed::compare(workspace)?;
    }
    if is_wanted(Part::Bots) {
        bot_speed::compare(workspace)?;
    }
    Ok(())
}
