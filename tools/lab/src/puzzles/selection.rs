//! `lab puzzle-pick`: the puzzles to ship, spread over ratings and themes.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::io::{self, BufWriter, Write};
use std::ops::Range;
use std::path::Path;

use anyhow::Result;
use chess_core::puzzle::Theme;
use model::activities::practice::puzzle_id;

use super::lichess::{self, RatedPuzzle};

/// How many to take from each band of ratings.
const QUOTAS: [(Range<u16>, usize); 5] =
    [(0..800, 4_200), (800..1200, 6_800), (1200..1600, 6_000), (1600..2000, 2_400), (2000..2600, 800)];
const LEAST_POPULARITY: i32 = 70;
const LEAST_PLAYS: u32 = 50;
/// Longer lines are a test of patience on a phone.
const MOST_PLIES: usize = 7;

pub fn print(path: &Path) -> Result<()> {
    let mut all = lichess::read(path)?;
    all.sort_by_key(|rated| Reverse(rated.votes));
    let mut ids = HashSet::new();
    all.retain(|rated| is_fit(rated) && ids.insert(puzzle_id(&rated.puzzle.to_string())));
    let mut chosen: Vec<&RatedPuzzle> =
        QUOTAS.iter().flat_map(|(band, quota)| varied(&all, band, *quota)).collect();
    chosen.sort_by_key(|rated| rated.puzzle.rating());
    let mut out = BufWriter::new(io::stdout().lock());
    chosen.iter().try_for_each(|rated| writeln!(out, "{}", rated.puzzle))?;
    Ok(out.flush()?)
}

/// Liked and tried often, where that is known, and tagged as a mate if and only if it ends in one.
pub fn is_fit(rated: &RatedPuzzle) -> bool {
    let (start, solution) = (rated.puzzle.position(), rated.puzzle.solution());
    let end = solution.iter().fold(start.clone(), |position, &mv| position.after(mv));
    rated.votes.is_none_or(|(popularity, plays)| popularity >= LEAST_POPULARITY && plays >= LEAST_PLAYS)
        && solution.len() % 2 == 1
        && solution.len() <= MOST_PLIES
        && end.is_checkmate() == rated.is_tagged("mate")
}

/// Takes the best liked of each theme and hundred of rating in turn, so that mates do not crowd out the rest.
fn varied<'a>(all: &'a [RatedPuzzle], band: &Range<u16>, quota: usize) -> Vec<&'a RatedPuzzle> {
    let mut counts: BTreeMap<(Theme, Option<Theme>, u16), usize> = BTreeMap::new();
    let mut in_band: Vec<_> = all.iter().filter(|rated| band.contains(&rated.puzzle.rating())).collect();
    in_band.sort_by_cached_key(|rated| {
        let themes = rated.puzzle.themes();
        let phase = themes.iter().copied().find(|theme| theme.is_phase());
        let count = counts.entry((themes[0], phase, rated.puzzle.rating() / 100)).or_default();
        *count += 1;
        *count
    });
    in_band.truncate(quota);
    in_band
}
