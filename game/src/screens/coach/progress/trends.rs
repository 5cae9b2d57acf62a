//! Rating, accuracy and blunders over time.

use super::introduction;
use crate::app::Context;
use crate::profile::{Day, GameFigures, Training};
use crate::scene::{Rect, Rgba};
use crate::screens::coach::{chart, date};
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
    decimals: usize,
    unit: &'static str,
    caption: String,
    when_empty: &'static str,
    /// The chart's scale is rounded to this.
    step: f32,
    color: Rgba,
    /// 1 where more is better, and -1 where less is.
    sense: f32,
}

fn trend(training: &Training, tab: usize, today: Day) -> Trend {
    let games: Vec<&GameFigures> = training.telling_games().collect();
    let of_games = |figure: fn(&GameFigures) -> u8| games.iter().map(|game| figure(game).into()).collect();
    let [oldest, newest] = [games.first(), games.last()].map(|game| game.map_or(today, |game| game.day));
    let comparable = games.iter().filter(|game| game.is_form_on(newest)).count();
    let ends = [oldest, newest].map(|day| date::spoken(day, today));
    let when = match games.last() {
        Some(game) if game.is_form_on(today) => "lately".to_owned(),
        _ if newest == Day::default() => "undated".to_owned(),
        _ => ends[1].clone(),
    };
    let of_rating = |points: &[u16]| points.iter().map(|&points| points.into()).collect();
    let rating = Trend {
        values: of_rating(&training.match_rating.points),
        span: 1,
        comparable: usize::MAX,
        ends: chart::UNTIL_NOW.map(str::to_owned),
        decimals: 0,
        unit: "",
        caption: "estimated from your matches".to_owned(),
        when_empty: "Finish a match against a bot to get a rating.",
        step: 100.0,
        color: theme::GOLD,
        sense: 1.0,
    };
    let when_empty = "Play or import a game of ten moves or more to start this chart.";
    match tab {
        0 => rating,
        1 => Trend {
            values: of_games(|game| game.accuracy),
            span: FORM,
            unit: "%",
            caption: format!("of perfect play, {when}"),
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
            decimals: 1,
            caption: format!("big mistakes a game, {when}"),
            comparable,
            ends,
            when_empty,
            step: 2.0,
            color: theme::DANGER,
            sense: -1.0,
            ..rating
        },
        _ => Trend {
            values: of_rating(&training.puzzle_rating.points),
            caption: "estimated from your puzzles".to_owned(),
            when_empty: "Try a puzzle to get a rating.",
            color: theme::GOOD,
            ..rating
        },
    }
}

pub fn show(ui: &mut Ui, cx: &Context, rect: Rect, tab: &mut usize) {
    ui.panel(rect);
    let training = &cx.profile.training;
    if training.games().is_empty() && training.puzzle_rating.points.is_empty() {
        return introduction::show(ui, rect);
    }
    let mut inside = rect.inset(12.0);
    *tab = ui
        .tabs(inside.cut_top(44.0), "trend", &["Rating", "Accuracy", "Blunders", "Puzzles"], *tab)
        .unwrap_or(*tab);
    let trend = trend(training, *tab, cx.today());
    let form = &trend.values[trend.values.len().saturating_sub(trend.comparable)..];
    let mean_before = |end: usize| {
        let values = &form[end.saturating_sub(trend.span)..end];
        (!values.is_empty()).then(|| values.iter().sum::<f32>() / values.len() as f32)
    };
    let Some(now) = mean_before(form.len()) else {
        let style = Text::BODY.quiet().centred();
        let mut block = inside.limited(260.0, 60.0 + style.height(trend.when_empty, 260.0));
        ui.emblem(block.cut_top(60.0).limited(44.0, 44.0), icon::CHART, trend.color);
        ui.paragraph(block, trend.when_empty, style);
        return;
    };
    let (mut row, decimals) = (inside.cut_top(48.0).inset_xy(4.0, 0.0), trend.decimals);
    let width = ui.text(row, &format!("{now:.decimals$}{}", trend.unit), Text::TITLE);
    row.cut_left(width + theme::GAP);
    let earlier = mean_before(form.len().saturating_sub(FORM).max(1)).filter(|_| form.len() > trend.span);
    if let Some(change) = earlier.map(|earlier| now - earlier).filter(|change| change.abs() >= 0.5) {
        let color = if change * trend.sense > 0.0 { theme::GOOD } else { theme::DANGER };
        let width = ui.chip(row.at(1.0, 0.5), 1.0, &format!("{change:+.decimals$}").replace('-', "−"), color);
        row.cut_right(width + 4.0);
    }
    ui.text(row.shifted(0.0, 4.0), &trend.caption, Text::CAPTION.quiet());
    chart::trend(
        ui,
        inside,
        &trend.values,
        trend.ends.each_ref().map(String::as_str),
        trend.step,
        trend.color,
    );
}
