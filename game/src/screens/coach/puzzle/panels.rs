//! The puzzle screen's record of the player, and its choice of theme.

use chess_core::puzzle::Theme;

use super::sitting;
use crate::profile::Profile;
use crate::scene::Rect;
use crate::screens::chrome;
use crate::screens::coach::chart;
use crate::ui::{Button, Text, Ui, grouped, theme};

const FIGURES: f32 = 56.0;

/// The rating, streak and count, over a chart of the rating where there is room.
pub fn record(ui: &mut Ui, profile: &Profile, rect: Rect) {
    if rect.h < FIGURES {
        return;
    }
    let training = &profile.training;
    ui.panel(rect);
    let mut inside = rect.inset_xy(12.0, 4.0);
    let has_chart = inside.h >= FIGURES + 64.0;
    let row = if has_chart { inside.cut_top(FIGURES + 4.0) } else { inside };
    let rating = sitting::rating(profile).points;
    let figures = [
        (rating.to_string(), "Your rating"),
        (grouped(training.puzzle_streak), "In a row"),
        (grouped(training.puzzles_solved), "Solved"),
    ];
    for (cell, (figure, name)) in row.columns(3, 0.0).zip(figures) {
        ui.two_lines(cell, (&figure, Text::HEADING.centred()), (name, Text::CAPTION.quiet().centred()));
    }
    if has_chart {
        let points = training.puzzle_rating.points.iter().rev().take(40).rev();
        let mut values: Vec<f32> = points.map(|&points| points.into()).collect();
        values.extend(values.is_empty().then_some(f32::from(rating)));
        chart::trend(ui, inside.inset_xy(0.0, 4.0), &values, 100.0, theme::GOOD);
    }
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
        let label = theme.map_or("All themes".to_owned(), |theme| chrome::capitalised(&theme.to_string()));
        if ui.button(slot, Button::new(&id, &label).selected(theme == current)) {
            choice = Choice::Made(theme);
        }
    }
    choice
}
