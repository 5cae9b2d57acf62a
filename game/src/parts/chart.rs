//! A line chart with a shaded area.

use assets::tr;
use glam::{Vec2, vec2};

use crate::scene::{Blend, Rect, Rgba, Shape};
use crate::ui::{Text, Ui, theme};

/// The ends of a chart of a rating.
pub fn until_now() -> [String; 2] {
    [tr!("trend-earlier"), tr!("trend-now")]
}

/// A stroke through points from left to right, with the area under it shaded down to `floor`.
pub fn area(ui: &mut Ui, points: &[Vec2], floor: f32, (top, bottom): (Rgba, Rgba), stroke: Rgba) {
    let ceiling = points.iter().map(|point| point.y).fold(floor - 1.0, f32::min);
    let shade = |point: Vec2| bottom.mix(top, (floor - point.y) / (floor - ceiling));
    for pair in points.windows(2) {
        let corners = [pair[0], pair[1], vec2(pair[1].x, floor), vec2(pair[0].x, floor)];
        ui.shape(Shape::Quad { corners, colors: corners.map(shade), blend: Blend::Over });
    }
    points.windows(2).for_each(|pair| ui.line(pair[0], pair[1], 2.0, stroke));
}

/// Values from the oldest to the newest, on a scale that is rounded out to whole `step`s.
/// `ends` say when the first and the last were.
pub fn trend(ui: &mut Ui, mut rect: Rect, values: &[f32], ends: &[String; 2], step: f32, color: Rgba) {
    let (least, most) =
        values.iter().fold((f32::MAX, f32::MIN), |(least, most), &v| (least.min(v), most.max(v)));
    let low = (least / step).floor() * step;
    let high = ((most / step).ceil() * step).max(low + step);
    let labels = rect.cut_left(Text::CAPTION.width(&tr!("rating", rating = high)) + theme::GAP);
    let axis = rect.cut_bottom(Text::CAPTION.line_height()).inset_xy(6.0, 0.0).shifted(0.0, -2.0);
    if values.len() > 1 {
        ui.text(axis, &ends[0], Text::CAPTION.quiet());
        ui.text(axis, &ends[1], Text::CAPTION.quiet().right());
    }
    let plot = rect.inset_xy(6.0, 9.0);
    let height = |value: f32| plot.at(0.0, (high - value) / (high - low)).y;
    let middle = Some((low + high) / 2.0).filter(|middle| plot.h > 64.0 && middle.fract() == 0.0);
    for value in [low, high].into_iter().chain(middle) {
        let row = Rect { y: height(value) - 9.0, h: 18.0, ..rect };
        ui.divider(row);
        ui.text(
            Rect { x: labels.x, w: labels.w - 6.0, ..row },
            tr!("rating", rating = value),
            Text::CAPTION.quiet().right(),
        );
    }
    let across =
        |index: usize| if values.len() == 1 { 0.5 } else { index as f32 / (values.len() - 1) as f32 };
    let points: Vec<Vec2> = values
        .iter()
        .enumerate()
        .map(|(index, &value)| vec2(plot.at(across(index), 0.0).x, height(value)))
        .collect();
    area(ui, &points, plot.bottom(), (color.alpha(0.3), color.alpha(0.02)), color);
    if plot.w / values.len() as f32 > 14.0 {
        points.iter().for_each(|&point| ui.disc(point, 3.0, color));
    }
    if let Some(&last) = points.last() {
        ui.disc(last, 6.0, theme::PANEL);
        ui.disc(last, 4.5, color.mix(Rgba::WHITE, 0.4));
    }
}
