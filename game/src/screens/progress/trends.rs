//! Rating, accuracy and blunders over time.

use assets::tr;
use model::profile::{Day, GameFigures, Profile, Training};

use super::introduction;
use crate::context::Context;
use crate::parts::{chart, words};
use crate::scene::{Rect, Rgba};
use crate::ui::{Text, Ui, icon, theme};

/// Averages cover this many games, and are compared with as many before them.
const FORM: usize = 5;

struct Trend {
    values: Vec<f32>,
    /// A rating is its last value; a figure for each game is averaged.
    span: usize,
    /// How many of the last values are close enough in time to be averaged and compared.
    comparable: usize,
    /// When the first and the last value were.
    ends: [String; 2],
    /// Writes a value, or the size of a change.
    write: fn(f32) -> String,
    write_change: fn(f32) -> String,
    caption: String,
    when_empty: String,
    /// The chart's scale is rounded to this.
    step: f32,
    color: Rgba,
    /// 1 where more is better, and -1 where less is.
    sense: f32,
}

fn trend(profile: &Profile, tab: usize, today: Day) -> Trend {
    let training = &profile.training;
    let games: Vec<&GameFigures> = training.telling_games().collect();
    let of_games = |figure: fn(&GameFigures) -> u8| games.iter().map(|game| figure(game).into()).collect();
    let [oldest, newest] = [games.first(), games.last()].map(|game| game.map_or(today, |game| game.day));
    let comparable = games.iter().filter(|game| game.is_form_on(newest)).count();
    let ends = [oldest, newest].map(|day| words::date(day, today));
    let when = match games.last() {
        Some(game) if game.is_form_on(today) => tr!("trend-lately"),
        _ if newest == Day::default() => tr!("trend-undated"),
        _ => ends[1].clone(),
    };
    let of_rating = |points: &[u16]| points.iter().map(|&points| points.into()).collect();
    let rating = Trend {
        values: of_rating(&training.match_rating.points),
        span: 1,
        comparable: usize::MAX,
        ends: chart::until_now(),
        write: |rating| tr!("rating", rating = rating.round()),
        write_change: |change| words::signed(change.round() as i32),
        caption: tr!("trend-rating-caption", margin = (profile.rating().give_or_take + 5) / 10 * 10),
        when_empty: tr!("trend-rating-empty"),
        step: 100.0,
        color: theme::GOLD,
        sense: 1.0,
    };
    let when_empty = tr!("trend-games-empty");
    match tab {
        0 => rating,
        1 => Trend {
            values: of_games(|game| game.accuracy),
            span: FORM,
            write: words::percent,
            caption: tr!("trend-accuracy-caption", when = when),
            comparable,
            ends,
            when_empty,
            step: 20.0,
            color: theme::GEM,
            ..rating
        },
        2 => Trend {
            values: of_games(|game| game.blunders),
            span: FORM,
            write: tenths,
            write_change: |change| {
                if change < 0.0 {
                    tr!("trend-fall", change = tenths(-change))
                } else {
                    tr!("trend-rise", change = tenths(change))
                }
            },
            caption: tr!("trend-blunders-caption", when = when),
            comparable,
            ends,
            when_empty,
            step: 2.0,
            color: theme::DANGER,
            sense: -1.0,
        },
        _ => Trend {
            values: of_rating(&training.puzzle_rating.points),
            caption: tr!("trend-puzzles-caption"),
            when_empty: tr!("trend-puzzles-empty"),
            color: theme::GOOD,
            ..rating
        },
    }
}

fn tenths(number: f32) -> String {
    tr!("trend-tenths", number = (f64::from(number) * 10.0).round() / 10.0)
}

fn has_begun(training: &Training) -> bool {
    !training.games().is_empty() || !training.puzzle_rating.points.is_empty()
}

pub fn least_height(ui: &mut Ui, cx: &Context, width: f32) -> f32 {
    match has_begun(&cx.profile.training) {
        true => 266.0,
        false => {
            ui.measure(width - 2.0 * theme::PAD, |ui, column| introduction::show(ui, column, 0.0)) + 24.0
        }
    }
}

pub fn show(ui: &mut Ui, cx: &Context, rect: Rect, tab: &mut usize) {
    ui.panel(rect);
    let training = &cx.profile.training;
    if !has_begun(training) {
        return introduction::show(ui, &mut rect.inset_xy(theme::PAD, 12.0), rect.h - 48.0);
    }
    let mut inside = rect.inset(12.0);
    *tab = ui
        .tabs(
            inside.cut_top(44.0),
            "trend",
            &[tr!("trend-rating"), tr!("review-accuracy"), tr!("review-blunders"), tr!("puzzle-title")],
            *tab,
        )
        .unwrap_or(*tab);
    let trend = trend(&cx.profile, *tab, cx.today());
    let form = &trend.values[trend.values.len().saturating_sub(trend.comparable)..];
    let mean_before = |end: usize| {
        let values = &form[end.saturating_sub(trend.span)..end];
        (!values.is_empty()).then(|| values.iter().sum::<f32>() / values.len() as f32)
    };
    let Some(now) = mean_before(form.len()) else {
        return ui.centred(inside.limited(260.0, inside.h), |ui, column| {
            ui.emblem(column.cut_top(60.0).limited(44.0, 44.0), icon::CHART, trend.color);
            ui.flow(column, &trend.when_empty, Text::BODY.quiet().centred());
        });
    };
    let mut row = inside.cut_top(48.0).inset_xy(4.0, 0.0);
    ui.leading(&mut row, (trend.write)(now), Text::TITLE, theme::GAP);
    let earlier = mean_before(form.len().saturating_sub(FORM).max(1)).filter(|_| form.len() > trend.span);
    if let Some(change) = earlier.map(|earlier| now - earlier).filter(|change| change.abs() >= 0.5) {
        let color = if change * trend.sense > 0.0 { theme::GOOD } else { theme::DANGER };
        let (figure, is_of_five) = ((trend.write_change)(change), form.len() > FORM);
        let text = if is_of_five { tr!("trend-change", change = figure) } else { figure };
        // With its words, it may have to go over the chart.
        if Text::CAPTION.bold().width(&text) + Text::CAPTION.width(&trend.caption) + 24.0 < row.w {
            let width = ui.chip(row.at(1.0, 0.5), 1.0, &text, color);
            row.cut_right(width + 4.0);
        } else {
            ui.chip(inside.cut_top(26.0).at(0.0, 0.4), 0.0, &text, color);
        }
    }
    ui.text(row.shifted(0.0, 4.0), &trend.caption, Text::CAPTION.quiet());
    chart::trend(ui, inside, &trend.values, &trend.ends, trend.step, trend.color);
}
