//! The bots' moves in Chromium, beside the same ones natively.

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use chess_core::bot::BOTS;
use chess_core::rules::Game;
use model::jobs::{self, BotMove, Job};
use model::record::Line;
use serde_json::json;

use crate::search_speed::still_page;
use crate::workspace::Workspace;

/// Stronger characters search for longer on purpose.
const STRONGEST: u16 = 1800;

/// The request for every move of a game of each character against itself.
pub fn requests() -> Vec<String> {
    let mut requests = Vec::new();
    for bot in BOTS.into_iter().filter(|bot| bot.rating <= STRONGEST) {
        let mut game = Game::default();
        while let Some(reply) = bot.reply(&game, 1).filter(|_| game.outcome().is_none()) {
            requests.push(BotMove { bot: bot.key(), seed: 1, line: Line::of(&game) }.request());
            game.play(reply.mv).expect("a bot's move is legal");
        }
    }
    requests
}

/// Fails unless every move is the same.
pub fn compare(workspace: &Workspace) -> Result<()> {
    let ((_server, _browser, tab), requests) = (still_page(workspace)?, requests());
    let answers = tab.evaluate(&format!("gachamate.timeJobs({})", json!(requests)))?;
    let (mut native, mut browser) = (Vec::new(), Vec::new());
    for (index, request) in requests.iter().enumerate() {
        let started = Instant::now();
        let reply = jobs::answer(request);
        native.push(started.elapsed().as_secs_f64() * 1000.0);
        ensure!(answers[index]["reply"] == reply, "Chromium answers {} to {request}", answers[index]);
        browser.push(answers[index]["milliseconds"].as_f64().context("no time")?);
    }
    for (name, mut times) in [("native", native), ("Chromium", browser)] {
        times.sort_by(f64::total_cmp);
        println!(
            "{name}\t{} moves\tmedian {:.1} ms\tslowest {:.1} ms",
            times.len(),
            times[times.len() / 2],
            times[times.len() - 1]
        );
    }
    Ok(())
}
