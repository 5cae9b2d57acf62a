//! Columns, rows and panels that measure what is in them, and then take their room.
//!
//! A column is a `Rect` that its contents take their height from, top down. To measure, the contents are
//! described once with drawing and input switched off, so they must act only on what their widgets report.

use glam::Vec2;

use super::{Text, Ui, theme};
use crate::scene::Rect;

/// The height of a column that has no bottom. It only has to be more than any list needs.
pub(super) const ENDLESS: f32 = 4e6;

impl Ui {
    /// The height that `content` takes from a column of this width.
    pub fn measure(&mut self, width: f32, content: impl FnOnce(&mut Ui, &mut Rect)) -> f32 {
        let mut column = Rect::new(0.0, 0.0, width, ENDLESS);
        let outer = (self.is_measuring, self.clip, self.row_height);
        (self.is_measuring, self.clip) = (true, Rect::default());
        content(self, &mut column);
        (self.is_measuring, self.clip, self.row_height) = outer;
        column.y
    }

    /// A row off the top of `column`: `least` high, or as high as the tallest thing that is [`Ui::centred`] in it.
    /// Returns its place.
    pub fn row(
        &mut self,
        column: &mut Rect,
        least: f32,
        mut content: impl FnMut(&mut Ui, &mut Rect),
    ) -> Rect {
        let height = self.measure(column.w, |ui, column| {
            ui.row_height = least;
            content(ui, &mut Rect { h: least, ..*column });
            column.cut_top(ui.row_height);
        });
        let place = Rect { h: height, ..column.cut_top(height) };
        if !self.is_measuring {
            content(self, &mut { place });
        }
        place
    }

    /// A column in the middle of `rect`'s height. A row that it is in grows to hold it.
    pub fn centred(&mut self, rect: Rect, mut content: impl FnMut(&mut Ui, &mut Rect)) {
        let height = self.measure(rect.w, &mut content);
        self.row_height = self.row_height.max(height);
        if !self.is_measuring {
            content(self, &mut rect.limited(rect.w, height));
        }
    }

    /// Wrapped text, [`Ui::centred`] in `rect`.
    pub fn wrapped(&mut self, rect: Rect, text: impl AsRef<str>, style: Text) {
        self.centred(rect, |ui, column| ui.flow(column, &text, style));
    }

    /// A column in the middle of `rect`, or a list that scrolls there if it is too tall.
    pub fn holding(&mut self, id: &str, rect: Rect, mut content: impl FnMut(&mut Ui, &mut Rect)) {
        match self.measure(rect.w, &mut content) {
            height if height <= rect.h + 0.5 => content(self, &mut rect.limited(rect.w, height)),
            _ => self.scroll(id, rect, content),
        }
    }

    /// Like [`Ui::holding`], with the first of `variants` that fits, or else the last.
    pub fn fitted<V: Copy>(
        &mut self,
        id: &str,
        rect: Rect,
        variants: &[V],
        mut content: impl FnMut(&mut Ui, &mut Rect, V),
    ) {
        let mut fits =
            |&&variant: &&V| self.measure(rect.w, |ui, column| content(ui, column, variant)) <= rect.h + 0.5;
        if let Some(&variant) =
            variants[..variants.len() - 1].iter().find(|variant| fits(variant)).or(variants.last())
        {
            self.holding(id, rect, |ui, column| content(ui, column, variant));
        }
    }

    /// A panel with `content` in the middle of it, or nothing if that does not fit. Returns whether it did.
    pub fn panel_if_room(
        &mut self,
        rect: Rect,
        padding: Vec2,
        mut content: impl FnMut(&mut Ui, &mut Rect),
    ) -> bool {
        let inside = rect.inset_xy(padding.x, padding.y);
        let fits = self.measure(inside.w, &mut content) <= inside.h;
        if fits {
            self.panel(rect);
            self.centred(inside, content);
        }
        fits
    }

    /// A column with `padding` around it, off the top of `column`, on whatever `behind` draws in that place.
    pub fn backed<T>(
        &mut self,
        column: &mut Rect,
        padding: Vec2,
        behind: impl FnOnce(&mut Ui, Rect) -> T,
        mut content: impl FnMut(&mut Ui, &mut Rect),
    ) -> T {
        let height = self.measure(column.w - 2.0 * padding.x, &mut content);
        let place = column.cut_top(height + 2.0 * padding.y);
        let result = behind(self, place);
        if !self.is_measuring {
            content(self, &mut place.inset_xy(padding.x, padding.y));
        }
        result
    }

    /// A panel that fits `content`, off the top of `column`.
    pub fn panelled(&mut self, column: &mut Rect, content: impl FnMut(&mut Ui, &mut Rect)) {
        self.backed(column, Vec2::new(theme::PAD, 12.0), Ui::panel, content);
    }
}
