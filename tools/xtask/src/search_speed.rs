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
    let (_server, _browser, tab) = still_page(workspace)?;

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

/// The game in Chromium, with its drawing stopped: without a GPU, that would compete with both searches.
pub(crate) fn still_page(workspace: &Workspace) -> Result<(Server, Chromium, Tab)> {
    let server = Server::start(&web::build(workspace)?, 0)?;
    let browser = Chromium::start(&empty_folder(workspace.target().join("tmp/search-speed"))?)?;
    let tab = browser.new_tab()?;
    tab.go(&format!("{}/", server.origin()))?;
    let started = Instant::now();
    while tab.evaluate("Boolean(window.gachamate?.benchmark)")? != true {
        ensure!(started.elapsed() < PATIENCE, "the game did not start in Chromium");
        std::thread::sleep(Duration::from_millis(100));
    }
    tab.evaluate("void (window.requestAnimationFrame = () => 0)")?;
    Ok((server, browser, tab))
}
