//! The puzzle screen's record of the player, and its choice of theme.

use chess_core::puzzle::Theme;

use super::sitting;
use crate::profile::Profile;
use crate::scene::Rect;
use crate::screens::chrome;
use crate::screens::coach::{chart, method};
use crate::ui::{Button, Text, Ui, grouped, theme};

const FIGURES: f32 = 56.0;

/// `862`, or `862 (+62)` once the puzzle has changed it.
pub fn rating_text(profile: &Profile, change: Option<i32>) -> String {
    let rating = sitting::rating(profile).points;
    change.map_or(rating.to_string(), |change| format!("{rating} ({change:+})").replace('-', "−"))
}

/// The rating, streak and count, over a chart of the rating or else some advice, where there is room.
pub fn record(ui: &mut Ui, profile: &Profile, mut rect: Rect, change: Option<i32>) {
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
        (rating_text(profile, change), "Puzzle rating"),
        (grouped(training.puzzle_streak), "Solved in a row"),
        (grouped(training.puzzles_solved), "Solved in all"),
    ];
    for (cell, (figure, name)) in row.columns(3, 0.0).zip(figures) {
        ui.two_lines(cell, (&figure, Text::HEADING.centred()), (name, Text::CAPTION.quiet().centred()));
    }
    if has_chart {
        let points = training.puzzle_rating.points.iter().rev().take(40).rev();
        let values: Vec<f32> = points.map(|&points| points.into()).collect();
        chart::trend(ui, inside.inset_xy(0.0, 4.0), &values, chart::UNTIL_NOW, 100.0, theme::GOOD);
    }
}

pub fn theme_name(theme: Option<Theme>) -> String {
    theme.map_or("All themes".to_owned(), |theme| chrome::capitalised(&theme.to_string()))
}

pub enum Choice {
    Pending,
    Closed,
    Made(Option<Theme>),
}

pub fn choose_theme(ui: &mut Ui, current: Option<Theme>) -> Choice {
    let themes: Vec<Option<Theme>> = [None].into_iter().chain(Theme::all().map(Some)).collect();
    let columns = if ui.is_portrait() { 2 } else { 3 };
    let rows = themes.len().div_ceil(columns);
    let (body, closed) =
        ui.dialog("Practise a theme", 180.0 * columns as f32, rows as f32 * 52.0 - theme::GAP);
    let mut choice = if closed { Choice::Closed } else { Choice::Pending };
    for (slot, theme) in body.grid(columns, rows, theme::GAP).zip(themes) {
        let id = format!("theme-{}", theme.map_or("mix", Theme::key));
        let label = theme_name(theme);
        if ui.button(slot, Button::new(&id, &label).selected(theme == current)) {
            choice = Choice::Made(theme);
        }
    }
    choice
}
