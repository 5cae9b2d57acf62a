//! Win% over the game, to scrub through; and its present value as a bar.

use chess_core::review::{Eval, Label};
use chess_core::rules::Color;
use glam::{Vec2, vec2};

use super::subject::Subject;
use crate::input::Key;
use crate::scene::{Rect, Rgba};
use crate::screens::coach::chart;
use crate::ui::{Gesture, Text, Ui, Widget, theme};

const LIGHT: Rgba = Rgba::hex(0xE9E2F5);

/// The area shows the chances of the side in `seat`. Returns the ply that the player asked for.
pub fn show(ui: &mut Ui, rect: Rect, subject: &Subject, ply: usize, seat: Color) -> Option<usize> {
    let (plot, plies) = (rect.inset_xy(12.0, 7.0), subject.study.plies());
    let gesture = ui.scrubber(Widget::new("graph", "Winning chances", rect));
    ui.fill(rect, theme::CONTROL_RADIUS, theme::SUNKEN);
    ui.outline(rect, theme::CONTROL_RADIUS, 1.0, theme::HAIRLINE);
    let across = |ply: usize| ply as f32 / plies.max(1) as f32;
    let down = |white: f32| if seat == Color::White { 1.0 - white / 100.0 } else { white / 100.0 };
    let chances = subject.report.chances().iter().enumerate();
    let points: Vec<Vec2> = chances.map(|(ply, &white)| plot.at(across(ply), down(white))).collect();
    ui.divider(plot);
    chart::area(ui, &points, plot.bottom(), (LIGHT.alpha(0.42), LIGHT.alpha(0.05)), LIGHT);
    let cursor = plot.at(across(ply), 0.0).x;
    ui.line(vec2(cursor, rect.y + 3.0), vec2(cursor, rect.bottom() - 3.0), 2.0, theme::GOLD);
    for (index, (judgement, mark)) in subject.report.judgements().iter().zip(&subject.marks).enumerate() {
        let is_key = subject.moments.contains(&(index + 1));
        if let Some((_, color)) = mark.filter(|_| is_key || judgement.label >= Label::Mistake) {
            let radius = if is_key { 5.5 } else { 3.0 };
            ui.disc(points[index + 1], radius + 1.5, if is_key { theme::TEXT } else { theme::SUNKEN });
            ui.disc(points[index + 1], radius, color);
        }
    }
    if !subject.study.is_complete() {
        let bar = Rect { y: rect.bottom() - 9.0, h: 5.0, ..plot };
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

/// A bar that White fills from the left. It rests in the middle until there is an evaluation.
pub fn balance(ui: &mut Ui, rect: Rect, eval: Option<Eval>) {
    let mut row = rect.inset_xy(4.0, 0.0);
    let white = eval.map(|eval| eval.win_percent(Color::White));
    let figure = |name: &str, chances: Option<f32>| {
        chances.map_or(name.to_owned(), |chances| format!("{name} {chances:.0}%"))
    };
    let words = row.cut_top((row.h - 14.0).max(0.0));
    ui.text(words, &figure("White", white), Text::CAPTION.bold());
    ui.text(words, &figure("Black", white.map(|white| 100.0 - white.round())), Text::CAPTION.bold().right());
    ui.text(
        words,
        &eval.map(|eval| eval.to_string().replace('-', "−")).unwrap_or_default(),
        Text::CAPTION.quiet().centred(),
    );
    let held = ui.glide("balance", white.unwrap_or(50.0), 0.3);
    ui.progress_bar(row.cut_top(10.0), held / 100.0, LIGHT);
}
