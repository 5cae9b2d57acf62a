//! A pressable row with an emblem and two lines, and long lists of them.

use crate::scene::{Figure, Rect, Rgba};
use crate::ui::{Text, Ui, Widget, icon, theme};

pub const ROW: f32 = 64.0;
pub const STEP: f32 = ROW + theme::GAP;
/// The width of the margins, the emblem and the arrow.
const BESIDE_TEXT: f32 = 96.0;

pub struct Row<'a> {
    pub emblem: (Figure, Rgba),
    pub detail: &'a str,
    /// A figure at the right, with a word under it. It may be empty.
    pub figure: (&'a str, &'a str),
    /// The detail must be read whole, so it takes as many lines as it needs.
    pub wraps: bool,
}

impl<'a> Row<'a> {
    pub fn new(emblem: (Figure, Rgba), detail: &'a str) -> Row<'a> {
        Row { emblem, detail, figure: ("", ""), wraps: false }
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
        if is_enabled {
            ui.icon(inside.cut_right(20.0).at(0.6, 0.5), 18.0, icon::FORWARD, theme::QUIET);
        }
        let (figure, word) = self.figure;
        if !figure.is_empty() {
            let slot = inside.cut_right(upper.width(figure).max(lower.width(word)) + 4.0);
            ui.two_lines(slot, (figure, upper.centred()), (word, lower.centred()));
            inside.cut_right(theme::GAP);
        }
        if self.wraps {
            let mut block =
                inside.limited(inside.w, upper.line_height() + lower.height(self.detail, inside.w));
            ui.text(block.cut_top(upper.line_height()), &title, upper);
            ui.paragraph(block, self.detail, Text::CAPTION);
        } else {
            ui.two_lines(inside, (&title, upper), (self.detail, lower));
        }
        pressed
    }
}

/// The height of a row this wide that wraps its detail and has no figure.
pub fn wrapped_height(detail: &str, width: f32) -> f32 {
    ROW + Text::CAPTION.height(detail, width - BESIDE_TEXT) - Text::CAPTION.line_height()
}

/// A scrolling list of `count` rows that describes only those in view, and one more each way for the focus.
/// `top` gives where a row starts, and for `count` where the list ends.
pub fn list(
    ui: &mut Ui,
    id: &str,
    view: Rect,
    (count, top): (usize, impl Fn(usize) -> f32),
    mut row: impl FnMut(&mut Ui, usize, Rect),
) {
    ui.scroll(id, view, |ui, column| {
        let all = column.cut_top(top(count));
        let (mut above, mut most) = (0, count);
        while above < most {
            let middle = above.midpoint(most);
            if all.y + top(middle + 1) < view.y { above = middle + 1 } else { most = middle }
        }
        for index in (above.saturating_sub(1)..count).take((view.h / STEP) as usize + 4) {
            row(
                ui,
                index,
                Rect { y: all.y + top(index), h: top(index + 1) - top(index) - theme::GAP, ..all },
            );
        }
    });
}
