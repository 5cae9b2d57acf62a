//! Words and numbers on the board itself.

use glam::{Vec2, vec2};

use crate::board::{Board, Cell, MOVE_SECONDS};
use crate::scene::{Rect, Rgba};
use crate::ui::{Moment, Text, Ui, ease_out, overshoot, theme};

const SECONDS: f32 = 1.15;
const STAGGER_SECONDS: f32 = 0.09;
const ROW: f32 = 28.0;

struct Bubble {
    cell: Cell,
    text: String,
    color: Rgba,
    start: Moment,
    /// Its place in the stack over its square.
    row: f32,
}

/// What a move brought, floating up from its square.
#[derive(Default)]
pub struct Bubbles(Vec<Bubble>);

impl Bubbles {
    /// Stacks these over a square as the piece lands, in place of any from the move before.
    pub fn raise(&mut self, ui: &Ui, cell: Cell, lines: impl IntoIterator<Item = (String, Rgba)>) {
        let bubble = |(row, (text, color)): (usize, (String, Rgba))| {
            let start = ui.now().after(MOVE_SECONDS * 0.7 + row as f32 * STAGGER_SECONDS);
            Bubble { cell, text, color, start, row: row as f32 }
        };
        self.0 = lines.into_iter().enumerate().map(bubble).collect();
    }

    pub fn show(&mut self, ui: &mut Ui, board: &Board) {
        // They carry news, so with reduced motion they stand still instead of being skipped.
        self.0.retain(|bubble| ui.since(bubble.start) < SECONDS);
        for bubble in &self.0 {
            ui.keep_drawing();
            let age = ui.since(bubble.start) / SECONDS;
            let (rise, zoom) =
                if ui.reduced_motion() { (0.0, 1.0) } else { (ease_out(age), overshoot(age * 6.0)) };
            let style = Text::BODY.bold().centred().color(theme::INK).zoom(zoom.max(0.3));
            let (width, area) = (style.width(&bubble.text) + 16.0, ui.area());
            let at = board.point(bubble.cell, 1.5) - vec2(0.0, ROW * bubble.row + 22.0 * rise);
            let x = at.x.min(area.right() - width / 2.0 - 4.0).max(area.x + width / 2.0 + 4.0);
            let y = at.y.max(area.y + 16.0 + ROW * (self.0.len() as f32 - 1.0 - bubble.row));
            let pill = Rect::around(vec2(x, y), width, 24.0 * zoom);
            ui.faded((age * 12.0).min(5.0 - 5.0 * age), |ui| {
                ui.shadow(pill, 12.0, 6.0, Rgba::BLACK.alpha(0.5));
                ui.fill(pill, 12.0, bubble.color);
                ui.floating(|ui| ui.text(pill, &bubble.text, style));
            });
        }
    }
}

/// A small label that reads over any square or piece.
pub fn tag(ui: &mut Ui, centre: Vec2, text: &str, color: Rgba) {
    let style = Text::CAPTION.bold().centred().color(color.mix(Rgba::WHITE, 0.25));
    let pill = Rect::around(centre, (style.width(text) + 10.0).max(18.0), 18.0);
    ui.fill(pill, 9.0, theme::SUNKEN.alpha(0.92));
    ui.outline(pill, 9.0, 1.0, color.alpha(0.8));
    ui.floating(|ui| ui.text(pill, text, style));
}
