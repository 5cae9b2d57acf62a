//! The engine's three best lines, under the bar of who stands better.

use assets::tr;
use model::activities::analysis::{Command, Insight, LiveLine};

use crate::context::Context;
use crate::parts::{balance, words};
use crate::scene::{Rect, Rgba};
use crate::ui::{Gesture, Text, Ui, Widget, theme};

const LINES: usize = 3;
const BAR: f32 = 30.0;
pub const LEAST: f32 = BAR + 22.0 * LINES as f32 + 10.0;
const MOST_PLIES: usize = 10;

/// A tap on a line plays its first move.
pub fn show(ui: &mut Ui, cx: &Context, insight: &Insight, rect: Rect) {
    ui.panel(rect);
    let mut inside = rect.inset_xy(12.0, 5.0);
    let chances = tr!("review-balance");
    let both = words::facts([chances.clone(), tr!("analysis-depth", depth = insight.depth)]);
    balance::show(
        ui,
        inside.cut_top(BAR),
        insight.eval(),
        &[both, chances][usize::from(insight.depth == 0)..],
    );
    let position = insight.game.position();
    if position.legal_moves().is_empty() {
        let end = if position.in_check() { tr!("analysis-checkmate") } else { tr!("analysis-stalemate") };
        ui.text(inside, end, Text::BODY.bold().centred());
        return;
    }
    let gesture = ui.scrubber(Widget::new("lines", tr!("analysis-lines"), inside));
    for (place, (row, line)) in inside.rows(LINES, 0.0).zip(&insight.lines).enumerate() {
        show_line(ui, row, insight, line, place == 0);
        if matches!(gesture, Some(Gesture::Release(at)) if row.contains(at)) {
            line.moves.first().into_iter().for_each(|&mv| cx.send(Command::Play(mv)));
            ui.ignore_second_tap();
        }
    }
}

fn show_line(ui: &mut Ui, mut row: Rect, insight: &Insight, line: &LiveLine, is_best: bool) {
    let (position, style) = (insight.game.position(), Text::CAPTION.verbatim());
    let leads = line.eval.win_percent(chess_core::rules::Color::White) >= 50.0;
    let (chip, (ground, ink)) = (
        row.cut_left(46.0).limited(46.0, 19.0),
        if leads { (balance::LIGHT, theme::INK) } else { (Rgba::BLACK, theme::TEXT) },
    );
    ui.fill(chip, 5.0, ground);
    ui.text(chip, line.eval.to_string(), style.bold().centred().color(ink));
    row.cut_left(theme::GAP);
    let Some((&first, rest)) = line.moves.split_first() else { return };
    let color = if is_best { theme::SUGGESTION_ARROW.alpha(1.0).mix(Rgba::WHITE, 0.45) } else { theme::TEXT };
    ui.leading(&mut row, words::numbered(position, first), style.bold().color(color), 6.0);
    let mut moves = words::line(&position.after(first), rest, MOST_PLIES);
    while style.width(&moves) > row.w {
        moves.truncate(moves.rfind(' ').unwrap_or(0));
    }
    ui.text(row, moves, style.quiet());
}
