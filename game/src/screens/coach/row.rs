//! A pressable row with an emblem and two lines, and long lists of them.

use crate::scene::{Figure, Rect, Rgba};
use crate::ui::{Text, Ui, Widget, icon, theme};

pub const ROW: f32 = 64.0;

pub struct Row<'a> {
    pub emblem: (Figure, Rgba),
    pub detail: &'a str,
    /// A figure at the right, with a word under it. Empty for an arrow instead.
    pub figure: (&'a str, &'a str),
}

impl<'a> Row<'a> {
    pub fn new(emblem: (Figure, Rgba), detail: &'a str) -> Row<'a> {
        Row { emblem, detail, figure: ("", "") }
    }

    /// The widget's label is the first line. Returns true when it is pressed.
    pub fn show(&self, ui: &mut Ui, widget: Widget) -> bool {
        let (mut inside, title, is_enabled) =
            (widget.rect.inset_xy(12.0, 0.0), widget.label.clone(), widget.enabled);
        let pressed = ui.card(widget);
        let (figure, color) = self.emblem;
        ui.emblem(
            inside.cut_left(40.0).limited(40.0, 40.0),
            figure,
            if is_enabled { color } else { theme::QUIET },
        );
        inside.cut_left(12.0);
        let (upper, lower) = (Text::BODY.bold(), Text::CAPTION.quiet());
        match self.figure {
            ("", _) if is_enabled => {
                ui.icon(inside.cut_right(24.0).centre(), 18.0, icon::FORWARD, theme::QUIET)
            }
            (figure, word) => {
                let slot = inside.cut_right(upper.width(figure).max(lower.width(word)) + theme::GAP);
                ui.two_lines(slot, (figure, upper.right()), (word, lower.right()));
            }
        }
        ui.two_lines(inside, (&title, upper), (self.detail, lower));
        pressed
    }
}

/// A scrolling list of `count` rows that describes only those in view, and one more each way for the focus.
pub fn list(ui: &mut Ui, id: &str, view: Rect, count: usize, mut row: impl FnMut(&mut Ui, usize, Rect)) {
    const STEP: f32 = ROW + theme::GAP;
    ui.scroll(id, view, |ui, column| {
        let all = column.cut_top(count as f32 * STEP);
        let first = ((view.y - all.y) / STEP - 1.0).max(0.0) as usize;
        for index in (first..count).take((view.h / STEP) as usize + 4) {
            row(ui, index, Rect { y: all.y + index as f32 * STEP, h: ROW, ..all });
        }
    });
}
