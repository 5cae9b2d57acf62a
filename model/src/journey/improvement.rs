//! What has changed since the first week, in plain figures, and the days played in this one.

use chess_core::review::Weakness;

use crate::coaching::weakness;
use crate::profile::{Day, GameFigures, Profile};

/// Fewer games than this say nothing about a week.
const FEWEST_GAMES: usize = 2;
/// 1 January 1970 was a Thursday.
const DAYS_AFTER_MONDAY: u32 = 3;

/// A count for each game, of which less is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    PiecesHung,
    CapturesMissed,
    Blunders,
}

/// Means, rounded to tenths as they are shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comparison {
    pub figure: Figure,
    pub first_week: f64,
    /// In the last seven days. `None` while those overlap the first week, or hold too few games.
    pub this_week: Option<f64>,
}

/// For each figure that the first week has enough games for.
pub fn comparisons(profile: &Profile, today: Day) -> Vec<Comparison> {
    let first: Vec<&GameFigures> = profile.training.first_week().collect();
    let is_recent = |game: &&GameFigures| {
        today.0.abs_diff(game.day.0) < 7 && first.iter().all(|early| early.ticket != game.ticket)
    };
    let recent: Vec<&GameFigures> = profile.training.telling_games().filter(is_recent).collect();
    let compare = |figure| {
        Some(Comparison { figure, first_week: mean(&first, figure)?, this_week: mean(&recent, figure) })
    };
    [Figure::PiecesHung, Figure::CapturesMissed, Figure::Blunders].into_iter().filter_map(compare).collect()
}

fn mean(games: &[&GameFigures], figure: Figure) -> Option<f64> {
    let count = |game: &&GameFigures| match figure {
        Figure::PiecesHung => game.hung.map(f64::from),
        Figure::CapturesMissed => {
            Some(weakness::of_game(game).filter(|&kind| kind == Weakness::FreePieces).count() as f64)
        }
        Figure::Blunders => Some(game.blunders.into()),
    };
    let counts: Vec<f64> = games.iter().filter_map(count).collect();
    (counts.len() >= FEWEST_GAMES)
        .then(|| (counts.iter().sum::<f64>() / counts.len() as f64 * 10.0).round() / 10.0)
}

/// Each day of this week from Monday, and whether it was played.
pub fn week(profile: &Profile, today: Day) -> [(Day, bool); 7] {
    let monday = today.0.saturating_sub((today.0 + DAYS_AFTER_MONDAY) % 7);
    [0, 1, 2, 3, 4, 5, 6]
        .map(|offset| Day(monday + offset))
        .map(|day| (day, profile.journey.days.contains(&day)))
}
