//! Who stands better, as a bar that White fills from the left. It rests in the middle until there is an evaluation.

use assets::tr;
use chess_core::review::Eval;
use chess_core::rules::Color;

use crate::parts::words;
use crate::scene::{Rect, Rgba};
use crate::ui::{Text, Ui};

pub const HEIGHT: f32 = 36.0;
pub const LIGHT: Rgba = Rgba::hex(0xE9E2F5);

/// The first caption that fits goes between the two sides' chances.
pub fn show(ui: &mut Ui, mut rect: Rect, eval: Option<Eval>, captions: &[String]) {
    let white = eval.map(|eval| eval.win_percent(Color::White));
    let figure = |side, percent: Option<f32>| {
        percent.map_or_else(
            || words::side(side),
            |percent| tr!("review-side-chances", side = side, percent = percent),
        )
    };
    let mut line = rect.cut_top((rect.h - 10.0).max(0.0));
    ui.leading(&mut line, figure(Color::White, white.map(f32::round)), Text::CAPTION.bold(), 4.0);
    ui.trailing(
        &mut line,
        figure(Color::Black, white.map(|white| 100.0 - white.round())),
        Text::CAPTION.bold(),
        4.0,
    );
    if let Some(caption) = captions.iter().find(|caption| Text::CAPTION.width(caption) + 12.0 <= line.w) {
        ui.text(line, caption, Text::CAPTION.quiet().centred());
    }
    let held = ui.glide("balance", white.unwrap_or(50.0), 0.3);
    ui.progress_bar(rect.cut_top(7.0), held / 100.0, LIGHT);
}
