//! Scoring and solving Knight Ride levels.

use std::io::{Write, stdout};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use chess_core::ride::{Course, Level};
use chess_core::rules::Square;

pub fn score_or_solve(placement: &str, target: &str, route: &[String]) -> Result<()> {
    let level = read_level(placement, target)?;
    let route = read_route(&route.join(" "))?;
    if route.is_empty() {
        let course = Course::solve(level);
        let squares: Vec<String> = course.best_route().iter().map(Square::to_string).collect();
        writeln!(stdout(), "{}\t{}", course.par(), squares.join(" "))?;
    } else {
        writeln!(stdout(), "{}", level.score(&route)?)?;
    }
    Ok(())
}

pub fn check_table(path: &Path) -> Result<()> {
    let table = std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let rows = table.lines().enumerate().filter(|(_, row)| !row.is_empty() && !row.starts_with("placement"));
    let mut checked = 0;
    for (index, row) in rows {
        check_row(row).with_context(|| format!("{}, line {}", path.display(), index + 1))?;
        checked += 1;
    }
    ensure!(checked > 0, "{} has no levels", path.display());
    Ok(writeln!(stdout(), "all {checked} pars agree")?)
}

fn check_row(row: &str) -> Result<()> {
    let [placement, target, par, route] = row.split('\t').collect::<Vec<_>>()[..] else {
        bail!("expected a placement, a target, a par and a route, separated by tabs");
    };
    let level = read_level(placement, target)?;
    let par: u32 = par.parse().with_context(|| format!("`{par}` is not a par"))?;
    let scored = level.score(&read_route(route)?)?;
    ensure!(scored == par, "the table's route scores {scored}, not {par}");
    let found = Course::solve(level).par();
    ensure!(found == par, "the solver's par is {found}, not {par}");
    Ok(())
}

fn read_level(placement: &str, target: &str) -> Result<Level> {
    Ok(Level::new(placement, read_square(target)?)?)
}

fn read_route(text: &str) -> Result<Vec<Square>> {
    text.split_whitespace().map(read_square).collect()
}

fn read_square(text: &str) -> Result<Square> {
    text.parse().map_err(|_| anyhow!("`{text}` is not a square from a1 to h8"))
}
