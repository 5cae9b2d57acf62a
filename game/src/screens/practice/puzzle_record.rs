//! The puzzle screen's record of the player.

use assets::messages::number;
use assets::tr;
use model::activities::practice::puzzle_rating;
use model::profile::Profile;

use super::method;
use crate::parts::{chart, words};
use crate::scene::Rect;
use crate::ui::{Text, Ui, theme};

const FIGURES: f32 = 56.0;

/// `862`, or `862 (+62)` once the puzzle has changed it.
pub fn rating(profile: &Profile, change: Option<i32>) -> String {
    let rating = puzzle_rating(profile).points;
    change.map_or_else(
        || tr!("rating", rating = rating),
        |change| tr!("puzzle-rating-change", rating = rating, change = words::signed(change)),
    )
}

/// The rating, streak and count, over a chart of the rating or else some advice, where there is room.
pub fn show(ui: &mut Ui, profile: &Profile, mut rect: Rect, change: Option<i32>) {
    if rect.h < FIGURES {
        return;
    }
    let training = &profile.training;
    let has_chart = rect.h >= FIGURES + 96.0 && !training.puzzle_rating.points.is_empty();
    let has_method = !has_chart && rect.h >= FIGURES + theme::GAP + method::LEAST;
    let panel = rect.cut_top(if has_method { FIGURES + theme::GAP } else { rect.h });
    rect.cut_top(theme::GAP);
    method::show(ui, rect);
    ui.panel(panel);
    let mut inside = panel.inset_xy(12.0, 4.0);
    let row = if has_chart { inside.cut_top(FIGURES + 4.0) } else { inside };
    let figures = [
        (rating(profile, change), tr!("puzzle-rating")),
        (number(training.puzzle_streak), tr!("puzzle-streak")),
        (number(training.puzzles_solved), tr!("puzzle-count")),
    ];
    let all_fit = figures.iter().all(|(_, name)| Text::CAPTION.width(name) <= row.w / 3.0);
    for (cell, (figure, name)) in row.columns(if all_fit { 3 } else { 2 }, 0.0).zip(figures) {
        ui.two_lines(cell, (&figure, Text::HEADING.centred()), (name, Text::CAPTION.quiet().centred()));
    }
    if has_chart {
        let points = training.puzzle_rating.points.iter().rev().take(40).rev();
        let values: Vec<f32> = points.map(|&points| points.into()).collect();
        chart::trend(ui, inside.inset_xy(0.0, 4.0), &values, &chart::until_now(), 100.0, theme::GOOD);
    }
}
