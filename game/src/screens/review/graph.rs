//! Win% over the game, to scrub through.

use assets::tr;
use chess_core::review::Label;
use chess_core::rules::Color;
use glam::{Vec2, vec2};
use model::activities::review::Subject;

use crate::input::Key;
use crate::parts::balance::LIGHT;
use crate::parts::{chart, coaching, words};
use crate::scene::Rect;
use crate::ui::{Gesture, Text, Ui, Widget, theme};

/// The least height at which the graph has a heading above it, rather than beside it.
pub const LEAST_HEADED: f32 = 72.0;
/// With less, it is left out.
pub const LEAST: f32 = 44.0;

/// The area shows the chances of the side in `seat`. Returns the ply that the player asked for.
pub fn show(ui: &mut Ui, rect: Rect, subject: &Subject, ply: usize, seat: Color) -> Option<usize> {
    ui.panel(rect);
    // After a fault, this is the figure that the coach's words give.
    let fault =
        subject.report.judgements().get(ply.wrapping_sub(1)).filter(|judged| judged.label > Label::Good);
    let white = fault.map(|judged| judged.after.win_percent(Color::White)).or(subject
        .report
        .chances()
        .get(ply)
        .copied());
    let chances = white.map(|white| if seat == Color::White { white } else { 100.0 - white });
    let plot = label(ui, rect, Some(seat).filter(|_| subject.player() != Some(seat)), chances);
    let plies = subject.study.plies();
    let reach = Rect { y: rect.y, h: rect.h, ..plot.inset_xy(-10.0, 0.0) };
    let gesture = ui.scrubber(Widget::new("graph", tr!("review-chances"), reach));
    let across = |ply: usize| ply as f32 / plies.max(1) as f32;
    let down = |white: f32| if seat == Color::White { 1.0 - white / 100.0 } else { white / 100.0 };
    let chances = subject.report.chances().iter().enumerate();
    let points: Vec<Vec2> = chances.map(|(ply, &white)| plot.at(across(ply), down(white))).collect();
    ui.divider(plot);
    chart::area(ui, &points, plot.bottom(), (LIGHT.alpha(0.42), LIGHT.alpha(0.05)), LIGHT);
    let cursor = plot.at(across(ply), 0.0).x;
    ui.line(vec2(cursor, plot.y - 2.0), vec2(cursor, plot.bottom() + 2.0), 2.0, theme::GOLD);
    for (index, judgement) in subject.report.judgements().iter().enumerate() {
        let is_key = subject.moment_at(index + 1).is_some();
        if let Some((_, color)) = (is_key || judgement.label >= Label::Mistake)
            .then(|| coaching::sign(judgement).unwrap_or(("", theme::GOLD)))
        {
            let radius = if is_key { 5.5 } else { 3.0 };
            ui.disc(points[index + 1], radius + 1.5, if is_key { theme::TEXT } else { theme::SUNKEN });
            ui.disc(points[index + 1], radius, color);
        }
    }
    if !subject.study.is_complete() {
        let bar = Rect { y: plot.bottom() - 2.0, h: 5.0, ..plot };
        ui.progress_bar(bar, points.len() as f32 / (plies + 1) as f32, theme::GEM);
    }
    match gesture? {
        Gesture::Press(at) | Gesture::Drag(at) => {
            Some((((at.x - plot.x) / plot.w * plies as f32).round() as usize).min(plies))
        }
        Gesture::Key(Key::Left) => ply.checked_sub(1),
        Gesture::Key(Key::Right) => Some(plies.min(ply + 1)),
        _ => None,
    }
    .filter(|&wanted| wanted != ply)
}

/// Writes what the graph shows and what its heights mean, as far as there is room. Returns the place for it.
/// `side` is `None` for the player's own.
fn label(ui: &mut Ui, rect: Rect, side: Option<Color>, chances: Option<f32>) -> Rect {
    let (mut inside, style) = (rect.inset_xy(12.0, 8.0), Text::CAPTION.quiet());
    let [short, long] = match side {
        Some(side) => [tr!("review-graph-short", side = side), tr!("review-graph", side = side)],
        None => [tr!("review-your-graph-short"), tr!("review-your-graph")],
    };
    if rect.h < LEAST_HEADED {
        ui.text(inside.cut_left(72.0).inset_xy(0.0, -6.0), short, style);
        return inside;
    }
    let mut heading = inside.cut_top(22.0).shifted(0.0, -3.0);
    ui.trailing(
        &mut heading,
        chances.map(words::percent).unwrap_or_default(),
        Text::CAPTION.bold().color(theme::GOLD),
        theme::GAP,
    );
    ui.text(heading, if style.bold().width(&long) <= heading.w { long } else { short }, style.bold());
    let heights = [
        (0.0, tr!("review-graph-top")),
        (1.0, tr!("review-graph-bottom")),
        (0.5, tr!("review-graph-middle")),
    ];
    let scale = inside
        .cut_left(heights.iter().map(|(_, word)| style.width(word)).fold(52.0, f32::max) + theme::GAP)
        .inset_xy(0.0, 6.0);
    for (down, word) in &heights[..if scale.h >= 40.0 { 3 } else { 2 }] {
        ui.text(Rect::around(scale.at(0.5, *down), scale.w, 18.0), word, style);
    }
    inside
}
