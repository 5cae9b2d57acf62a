//! Win% over the game, to scrub through; and its present value as a bar.

use chess_core::review::{Eval, Label};
use chess_core::rules::Color;
use glam::{Vec2, vec2};

use super::subject::Subject;
use crate::input::Key;
use crate::scene::{Rect, Rgba};
use crate::screens::chrome::capitalised;
use crate::screens::coach::chart;
use crate::screens::coach::narrator::Narrator;
use crate::ui::{Gesture, Text, Ui, Widget, theme};

/// The least height at which the graph has a heading above it, rather than beside it.
pub const LEAST_HEADED: f32 = 72.0;
pub const BALANCE: f32 = 44.0;

const LIGHT: Rgba = Rgba::hex(0xE9E2F5);

/// The area shows the chances of the side in `seat`. Returns the ply that the player asked for.
pub fn show(ui: &mut Ui, rect: Rect, subject: &Subject, ply: usize, seat: Color) -> Option<usize> {
    ui.panel(rect);
    let chances = subject
        .report
        .chances()
        .get(ply)
        .map(|&white| if seat == Color::White { white } else { 100.0 - white });
    let plot = label(ui, rect, &capitalised(&Narrator(subject.player()).whose(seat)), chances);
    let plies = subject.study.plies();
    let reach = Rect { y: rect.y, h: rect.h, ..plot.inset_xy(-10.0, 0.0) };
    let gesture = ui.scrubber(Widget::new("graph", "Winning chances", reach));
    let across = |ply: usize| ply as f32 / plies.max(1) as f32;
    let down = |white: f32| if seat == Color::White { 1.0 - white / 100.0 } else { white / 100.0 };
    let chances = subject.report.chances().iter().enumerate();
    let points: Vec<Vec2> = chances.map(|(ply, &white)| plot.at(across(ply), down(white))).collect();
    ui.divider(plot);
    chart::area(ui, &points, plot.bottom(), (LIGHT.alpha(0.42), LIGHT.alpha(0.05)), LIGHT);
    let cursor = plot.at(across(ply), 0.0).x;
    ui.line(vec2(cursor, plot.y - 2.0), vec2(cursor, plot.bottom() + 2.0), 2.0, theme::GOLD);
    for (index, (judgement, mark)) in subject.report.judgements().iter().zip(&subject.marks).enumerate() {
        let is_key = subject.moments.contains(&(index + 1));
        if let Some((_, color)) = mark.filter(|_| is_key || judgement.label >= Label::Mistake) {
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
fn label(ui: &mut Ui, rect: Rect, whose: &str, chances: Option<f32>) -> Rect {
    let (mut inside, style) = (rect.inset_xy(12.0, 8.0), Text::CAPTION.quiet());
    if rect.h < LEAST_HEADED {
        ui.two_lines(inside.cut_left(60.0), (whose, style), ("chances", style));
        return inside;
    }
    let heading = inside.cut_top(22.0).shifted(0.0, -3.0);
    ui.text(heading, &format!("{whose} winning chances, move by move"), style.bold());
    let now = chances.map(|chances| format!("{chances:.0}%")).unwrap_or_default();
    ui.text(heading, &now, Text::CAPTION.bold().right().color(theme::GOLD));
    let scale = inside.cut_left(60.0).inset_xy(0.0, 6.0);
    let level = Some((0.5, "Level")).filter(|_| scale.h >= 40.0);
    for (down, word) in [(0.0, "Winning"), (1.0, "Losing")].into_iter().chain(level) {
        ui.text(Rect::around(scale.at(0.5, down), scale.w, 18.0), word, style);
    }
    inside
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
    ui.text(words, "winning chances", Text::CAPTION.quiet().centred());
    let held = ui.glide("balance", white.unwrap_or(50.0), 0.3);
    ui.progress_bar(row.cut_top(10.0), held / 100.0, LIGHT);
}
