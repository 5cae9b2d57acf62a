//! A pressable row with an emblem and two lines, and long lists of them.

use crate::scene::{Figure, Rect, Rgba};
use crate::ui::{Text, Ui, Widget, icon, theme};

/// The least height of a row.
pub const ROW: f32 = 64.0;

pub struct Row {
    pub emblem: (Figure, Rgba),
    pub title: String,
    pub detail: String,
    /// A figure at the right, with a word under it.
    pub figure: Option<[String; 2]>,
    /// Its title holds names from outside, and may be cut short.
    pub has_names: bool,
    /// So does its detail.
    pub has_remarks: bool,
    pub is_preferred: bool,
    pub is_enabled: bool,
}

impl Row {
    pub fn new(emblem: (Figure, Rgba), title: String, detail: String) -> Row {
        Row {
            emblem,
            title,
            detail,
            figure: None,
            has_names: false,
            has_remarks: false,
            is_preferred: false,
            is_enabled: true,
        }
    }

    /// The height that it needs at this width.
    pub fn height(&self, ui: &mut Ui, width: f32) -> f32 {
        ui.measure(width, |ui, column| _ = ui.row(column, ROW, |ui, row| self.write(ui, *row)))
    }

    /// Returns true when it is pressed.
    pub fn show(&self, ui: &mut Ui, id: impl Into<String>, rect: Rect) -> bool {
        let widget = Widget::new(id, &self.title, rect).enabled(self.is_enabled);
        let pressed = ui.card(if self.is_preferred { widget.preferred() } else { widget });
        self.write(ui, rect);
        pressed
    }

    fn write(&self, ui: &mut Ui, rect: Rect) {
        let (mut inside, (figure, color)) = (rect.inset_xy(12.0, 0.0), self.emblem);
        ui.emblem(
            inside.cut_left(40.0).limited(40.0, 40.0),
            figure,
            if self.is_enabled { color } else { theme::QUIET },
        );
        inside.cut_left(12.0);
        let (upper, lower) = (Text::BODY.bold(), Text::CAPTION.quiet());
        if self.is_enabled {
            ui.icon(inside.cut_right(20.0).at(0.6, 0.5), 18.0, icon::FORWARD, theme::QUIET);
        }
        if let Some([figure, word]) = &self.figure {
            let slot = inside.cut_right(upper.width(figure).max(lower.width(word)) + 4.0);
            ui.two_lines(slot, (figure, upper.centred()), (word, lower.centred()));
            inside.cut_right(theme::GAP);
        }
        let upper = if self.has_names { upper.verbatim() } else { upper };
        let lower = if self.has_remarks { lower.verbatim() } else { lower };
        ui.two_lines(inside, (&self.title, upper), (&self.detail, lower));
    }
}

/// A scrolling list of `count` rows that describes only those in view, and one more each way for the focus.
/// `top` gives where a row starts, and for `count` where the list ends.
pub fn long_list(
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
        for index in (above.saturating_sub(1)..count).take((view.h / (ROW + theme::GAP)) as usize + 4) {
            row(
                ui,
                index,
                Rect { y: all.y + top(index), h: top(index + 1) - top(index) - theme::GAP, ..all },
            );
        }
    });
}
