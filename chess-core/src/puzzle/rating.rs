//! A player's rating, and the puzzle that suits it.

use rand::{Rng, RngExt};

use super::entry::heading;
use super::{Puzzle, Theme};

/// Puzzles aim this far under the player's rating, so that about two in three are solved.
const EASE: i32 = 120;

/// The target varies by this much either way, for a mix of easy and hard ones.
const SPREAD: i32 = 150;

/// Puzzles this near to the target are all as good a choice.
const STEP: i32 = 40;

/// An Elo rating that moves fast while it rests on few results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    /// The rating.
    pub points: u16,
    /// How many results it rests on.
    pub results: u32,
}

impl Rating {
    /// The rating after scoring from 0 to 1 against a puzzle.
    #[must_use]
    pub fn after(self, opponent: u16, score: f32) -> Self {
        let expected = 1.0 / (1.0 + 10f32.powf((f32::from(opponent) - f32::from(self.points)) / 400.0));
        let step = 24.0 + 400.0 / (self.results as f32 + 4.0);
        let change = step * (score - expected);
        // A result always shows, however expected it was.
        let change =
            if score == 0.5 { change.round() } else { change.abs().round().max(1.0).copysign(change) };
        let points = (f32::from(self.points) + change).clamp(100.0, 3500.0) as u16;
        Self { points, results: self.results.saturating_add(1) }
    }
}

/// The puzzle among `lines`, in [`Puzzle`]'s text form, that best suits a player, of a theme if one is given.
pub fn choose<'a>(
    lines: impl Iterator<Item = &'a str>,
    player: Rating,
    theme: Option<Theme>,
    rng: &mut impl Rng,
) -> Option<Puzzle> {
    let target = i32::from(player.points) - EASE + rng.random_range(-SPREAD..=SPREAD);
    nearest(lines, target, theme, rng)
}

/// One of the puzzles that are rated near `target`.
pub fn nearest<'a>(
    lines: impl Iterator<Item = &'a str>,
    target: i32,
    theme: Option<Theme>,
    rng: &mut impl Rng,
) -> Option<Puzzle> {
    let candidates = lines.filter_map(|line| {
        let (rating, codes, _) = heading(line)?;
        let distance = || ((i32::from(rating) - target).abs() / STEP, rng.next_u32());
        theme.is_none_or(|theme| codes.contains(theme.code())).then(distance).map(|distance| (distance, line))
    });
    candidates.min()?.1.parse().ok()
}
