//! How long the fullest Knight Ride levels take to solve and to deal.

use std::hint::black_box;
use std::io::{Write, stdout};
use std::time::Instant;

use anyhow::Result;
use chess_core::ride::{Course, Level};

/// The first level with 14 enemies.
const FULL_LEVEL: u32 = 12;

pub fn run(levels: u64) -> Result<()> {
    report("par", levels, |seed| Course::solve(Level::scatter(seed, FULL_LEVEL)))?;
    report("deal", levels, |seed| Course::deal(seed, FULL_LEVEL))
}

fn report(name: &str, levels: u64, work: impl Fn(u64) -> Course) -> Result<()> {
    let time = |seed| {
        let start = Instant::now();
        black_box(work(seed));
        start.elapsed().as_secs_f64() * 1000.0
    };
    let mut times: Vec<f64> = (0..levels).map(time).collect();
    times.sort_by(f64::total_cmp);
    let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
    Ok(writeln!(stdout(), "{name}\tmedian {median:.1} ms\tworst {worst:.1} ms")?)
}
