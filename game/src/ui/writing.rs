//! Draws text, as a label that fits its place or as a paragraph that takes the height it needs.

use assets::typeface::CAP_HEIGHT;
use glam::vec2;

use super::transcript::Fit;
use super::{Text, Ui};
use crate::scene::{Mask, Rect, Shape};

impl Ui {
    /// A label, centred in the height of `rect`. One that is too wide wraps if there is height for it, and is
    /// otherwise set smaller. Returns the width that it took.
    pub fn text(&mut self, rect: Rect, text: impl AsRef<str>, style: Text) -> f32 {
        let text = text.as_ref();
        let mut style = style;
        while let Some(smaller) = style.less_grown().filter(|_| style.size() > 0.8 * rect.h) {
            style = smaller;
        }
        let mut sizes = std::iter::successors(Some(style), |style| {
            if style.is_verbatim { style.less_grown() } else { style.smaller() }
        });
        let fitted = sizes.find_map(|style| {
            if style.fitting(text, rect.w) == text.len() {
                return Some((style, style.line_height()));
            }
            let height = style.height(text, rect.w);
            (height <= rect.h + 0.5 && style.keeps_words(text, rect.w)).then_some((style, height))
        });
        match fitted {
            Some((style, height)) if height > style.line_height() => {
                self.set_lines(rect.limited(rect.w, height), text, style).w
            }
            Some((style, _)) => self.set_label(rect, text, style, Fit::Whole),
            None => {
                let start = text[..style.fitting(text, rect.w - style.width("…"))].trim_end();
                self.set_label(rect, &format!("{start}…"), style, Fit::CutShort)
            }
        }
    }

    /// Wrapped text from the top of `rect`, however long. Returns its height.
    pub fn paragraph(&mut self, rect: Rect, text: impl AsRef<str>, style: Text) -> f32 {
        let (text, mut style) = (text.as_ref(), style);
        while let Some(smaller) = style
            .less_grown()
            .filter(|_| style.height(text, rect.w) > rect.h + 0.5 || !style.keeps_words(text, rect.w))
        {
            style = smaller;
        }
        self.set_lines(rect, text, style).h
    }

    /// A paragraph that takes its height off the top of `column`.
    pub fn flow(&mut self, column: &mut Rect, text: impl AsRef<str>, style: Text) {
        let height = self.paragraph(*column, text, style);
        column.cut_top(height);
    }

    /// A label that takes its width off the left of `row`, and then `gap`.
    pub fn leading(&mut self, row: &mut Rect, text: impl AsRef<str>, style: Text, gap: f32) {
        let width = self.text(*row, text, Text { align: 0.0, ..style });
        row.cut_left(if width > 0.0 { width + gap } else { 0.0 });
    }

    /// A label that takes its width off the right of `row`, and then `gap`.
    pub fn trailing(&mut self, row: &mut Rect, text: impl AsRef<str>, style: Text, gap: f32) {
        let width = self.text(*row, text, style.right());
        row.cut_right(if width > 0.0 { width + gap } else { 0.0 });
    }

    fn set_label(&mut self, rect: Rect, text: &str, style: Text, fit: Fit) -> f32 {
        let place = self.set_line(rect, text, style);
        self.transcribe(place, text, if self.shows(place) { text } else { "" }, style, fit);
        place.w
    }

    /// Returns the room that the lines take.
    fn set_lines(&mut self, rect: Rect, text: &str, style: Text) -> Rect {
        let (lines, step) = (style.wrap(text, rect.w), style.line_height());
        let (mut shown, mut width) = (None, 0.0_f32);
        for (index, line) in lines.iter().enumerate() {
            let place = self.set_line(Rect { y: rect.y + index as f32 * step, h: step, ..rect }, line, style);
            width = width.max(place.w);
            if self.shows(place) {
                let start = line.as_ptr().addr() - text.as_ptr().addr();
                shown.get_or_insert(start..start).end = start + line.len();
            }
        }
        let room =
            Rect::new(rect.x + (rect.w - width) * style.align, rect.y, width, lines.len() as f32 * step);
        let fit = match lines.len() {
            _ if room.h > rect.h + step - style.size() => Fit::Overflows,
            2.. if !style.keeps_words(text, rect.w) => Fit::BreaksAWord,
            _ => Fit::Whole,
        };
        let ink = room.inset_xy(0.0, (step - style.size()) / 2.0);
        self.transcribe(ink, text, &text[shown.unwrap_or_default()], style, fit);
        room
    }

    /// Draws one line, and returns the place that it takes.
    fn set_line(&mut self, rect: Rect, text: &str, style: Text) -> Rect {
        let (width, height) = (style.width(text), style.size() * style.zoom);
        let place =
            Rect::new(rect.x + (rect.w - width) * style.align, rect.centre().y - height / 2.0, width, height);
        if !self.shows(rect.inset(-style.size())) {
            return place;
        }
        let mut pen = vec2(place.x, rect.centre().y + CAP_HEIGHT * height / 2.0);
        for (character, advance) in style.advances(text) {
            if character != ' ' {
                let (mask, size, Text { zoom, color, .. }) =
                    (Mask::Glyph(style.weight, character), style.size(), style);
                self.shape(Shape::Mask { mask, origin: pen, size, zoom, angle: 0.0, color });
            }
            pen.x += advance;
        }
        place
    }
}
