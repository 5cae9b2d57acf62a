//! The engine's benchmark in Chromium, beside the same one natively.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use crate::chromium::{Chromium, Tab};
use crate::server::Server;
use crate::tool::Tool;
use crate::web;
use crate::workspace::{Profile, Workspace, empty_folder};

const DEPTH: u8 = 13;
const ROUNDS: u32 = 5;
const PATIENCE: Duration = Duration::from_secs(120);

/// The rounds alternate, and each side reports its fastest, which other load disturbs least.
pub fn compare(workspace: &Workspace) -> Result<()> {
    let lab = workspace.build_program("lab", Profile::Release)?;
    let server = Server::start(&web::build(workspace)?, 0)?;
    let tab = Chromium::start(&empty_folder(workspace.target().join("tmp/search-speed"))?)?.new_tab()?;
    tab.go(&format!("{}/", server.origin()))?;
    stop_drawing(&tab)?;

    let (mut nodes, mut native_rate, mut browser_rate) = (0_u64, 0.0_f64, 0.0_f64);
    for _ in 0..ROUNDS {
        let line = Tool::new(&lab, "run cargo build")
            .args(["search-speed", "--rounds=1", &format!("--depth={DEPTH}")])
            .read()?;
        let words: Vec<_> = line.split_whitespace().collect();
        let [native_nodes, _, rate, _] = words[..] else { anyhow::bail!("lab said: {line}") };
        nodes = native_nodes.parse()?;
        native_rate = native_rate.max(rate.parse()?);

        let round = tab.evaluate(&format!("gachamate.benchmark({DEPTH})"))?;
        ensure!(
            round["nodes"] == nodes,
            "Chromium searched {} nodes, and the native engine {nodes}",
            round["nodes"]
        );
        browser_rate = browser_rate.max(nodes as f64 / round["seconds"].as_f64().context("no time")? / 1e6);
    }
    println!("native\t{nodes} nodes\t{native_rate:.2} Mnodes/s");
    println!(
        "Chromium\t{nodes} nodes\t{browser_rate:.2} Mnodes/s\t{:.2} of native",
        browser_rate / native_rate
    );
    Ok(())
}

/// Without a GPU, drawing would compete with both searches.
fn stop_drawing(tab: &Tab) -> Result<()> {
    let started = Instant::now();
    while tab.evaluate("Boolean(window.gachamate?.benchmark)")? != true {
        ensure!(started.elapsed() < PATIENCE, "the game did not start in Chromium");
        std::thread::sleep(Duration::from_millis(100));
    }
    tab.evaluate("void (window.requestAnimationFrame = () => 0)").map(drop)
}
