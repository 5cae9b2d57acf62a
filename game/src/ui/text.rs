//! Type: five sizes in two weights, set in lines and paragraphs.

use assets::typeface::CAP_HEIGHT;
use glam::vec2;

use super::{Ui, theme};
use crate::scene::{Mask, Rect, Rgba, Shape, Weight};

#[derive(Clone, Copy, Debug)]
pub struct Text {
    size: f32,
    weight: Weight,
    color: Rgba,
    /// The share of the spare width that goes to the left.
    align: f32,
    zoom: f32,
}

impl Text {
    pub const CAPTION: Text = Text::sized(13.0, Weight::Regular);
    pub const BODY: Text = Text::sized(16.0, Weight::Regular);
    pub const HEADING: Text = Text::sized(20.0, Weight::Bold);
    pub const TITLE: Text = Text::sized(28.0, Weight::Bold);
    pub const DISPLAY: Text = Text::sized(44.0, Weight::Bold);

    const fn sized(size: f32, weight: Weight) -> Text {
        Text { size, weight, color: theme::TEXT, align: 0.0, zoom: 1.0 }
    }

    pub const fn bold(self) -> Text {
        Text { weight: Weight::Bold, ..self }
    }

    pub const fn color(self, color: Rgba) -> Text {
        Text { color, ..self }
    }

    pub const fn quiet(self) -> Text {
        self.color(theme::QUIET)
    }

    pub const fn centred(self) -> Text {
        Text { align: 0.5, ..self }
    }

    pub const fn right(self) -> Text {
        Text { align: 1.0, ..self }
    }

    /// Stretches the text, for a passing pop. At rest it should be 1, where text is crisp.
    pub const fn zoom(self, zoom: f32) -> Text {
        Text { zoom, ..self }
    }

    pub fn line_height(self) -> f32 {
        (self.size * 1.38).round()
    }

    pub fn width(self, text: &str) -> f32 {
        self.advances(text).map(|(_, advance)| advance).sum()
    }

    /// The height of `text` as a paragraph this wide.
    pub fn height(self, text: &str, width: f32) -> f32 {
        self.wrap(text, width).len() as f32 * self.line_height()
    }

    fn advances(self, text: &str) -> impl Iterator<Item = (char, f32)> {
        // Inter is drawn for small sizes, and wants tightening as it grows.
        let tracking = -0.0223 + 0.185 * (-0.1745 * self.size).exp();
        let following = text.chars().skip(1).map(Some).chain([None]);
        let face = self.weight.face();
        text.chars().zip(following).map(move |(character, next)| {
            let character = if character.is_control() { ' ' } else { character };
            let tracking = if character == ' ' { 0.02 } else { tracking };
            (character, (face.advance(character, next) + tracking) * self.size * self.zoom)
        })
    }

    /// The length in bytes of the longest start of `text` that fits.
    fn fitting(self, text: &str, width: f32) -> usize {
        let mut pen = 0.0;
        let overflow = text.char_indices().zip(self.advances(text)).find(|(_, (_, advance))| {
            pen += advance;
            pen > width + 0.01
        });
        overflow.map_or(text.len(), |((index, _), _)| index)
    }

    fn wrap(self, text: &str, width: f32) -> Vec<&str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            loop {
                let fits = self.fitting(rest, width).max(rest.chars().next().map_or(0, char::len_utf8));
                if fits == rest.len() {
                    lines.push(rest);
                    break;
                }
                let end = if rest[fits..].starts_with(' ') {
                    fits
                } else {
                    rest[..fits].rfind(' ').filter(|&space| space > 0).unwrap_or(fits)
                };
                lines.push(&rest[..end]);
                rest = rest[end..].trim_start();
            }
        }
        lines
    }
}

impl Ui {
    /// One line, centred in the height of `rect` and cut short with an ellipsis if it is too wide.
    /// Returns the width that it took.
    pub fn text(&mut self, rect: Rect, text: &str, style: Text) -> f32 {
        let shortened;
        let text = if style.fitting(text, rect.w) == text.len() {
            text
        } else {
            shortened = format!("{}…", text[..style.fitting(text, rect.w - style.width("…"))].trim_end());
            &shortened
        };
        let place = self.set_line(rect, text, style);
        self.note_text(place, text, style);
        place.w
    }

    /// Wrapped text from the top of `rect`, however long. Returns its height.
    pub fn paragraph(&mut self, rect: Rect, text: &str, style: Text) -> f32 {
        let (lines, step) = (style.wrap(text, rect.w), style.line_height());
        let mut shown = None;
        for (index, line) in lines.iter().enumerate() {
            let place =
                self.set_line(Rect::new(rect.x, rect.y + index as f32 * step, rect.w, step), line, style);
            if self.shows(place) {
                let start = line.as_ptr().addr() - text.as_ptr().addr();
                shown.get_or_insert(start..start).end = start + line.len();
            }
        }
        let height = lines.len() as f32 * step;
        self.note_text(Rect { h: height, ..rect }, &text[shown.unwrap_or_default()], style);
        height
    }

    /// The strings of the last pass that can be seen, from back to front. A paragraph is one string.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.texts.iter().map(|(_, text)| text.as_str())
    }

    /// Forgets the strings that a panel drawn over `rect` hides whole.
    pub(super) fn cover_texts(&mut self, rect: Rect) {
        self.texts
            .retain(|(place, _)| !(rect.contains(place.at(0.0, 0.0)) && rect.contains(place.at(1.0, 1.0))));
    }

    fn note_text(&mut self, place: Rect, text: &str, style: Text) {
        if self.shows(place) && self.opacity * style.color.a > 0.0 {
            let text = text.trim().replace(char::is_control, " ");
            self.texts.extend((!text.is_empty()).then_some((place, text)));
        }
    }

    /// Draws one line, and returns the place that it takes.
    fn set_line(&mut self, rect: Rect, text: &str, style: Text) -> Rect {
        let (width, height) = (style.width(text), style.size * style.zoom);
        let place =
            Rect::new(rect.x + (rect.w - width) * style.align, rect.centre().y - height / 2.0, width, height);
        if !self.shows(rect.inset(-style.size)) {
            return place;
        }
        let mut pen = vec2(place.x, rect.centre().y + CAP_HEIGHT * height / 2.0);
        for (character, advance) in style.advances(text) {
            if character != ' ' {
                let mask = Mask::Glyph(style.weight, character);
                self.shape(Shape::Mask {
                    mask,
                    origin: pen,
                    size: style.size,
                    zoom: style.zoom,
                    angle: 0.0,
                    color: style.color,
                });
            }
            pen.x += advance;
        }
        place
    }

    /// A paragraph cut off the top of `column`.
    pub fn flow(&mut self, column: &mut Rect, text: &str, style: Text) {
        let height = self.paragraph(*column, text, style);
        column.cut_top(height);
    }
}

/// A count with its thousands set apart: 1,600.
pub fn grouped(count: impl Into<u64>) -> String {
    let digits = count.into().to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// A count and its noun: 1 move, 2 moves.
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count => format!("{} {noun}s", grouped(count)),
    }
}

#[cfg(test)]
mod tests {
    use super::{Rect, Text, Ui, counted, grouped, vec2};
    use crate::input::Viewport;

    #[test]
    fn the_strings_on_screen_are_listed_as_they_are_drawn() {
        let mut ui = Ui::default();
        ui.resize(Viewport { size: vec2(400.0, 800.0), insets: [0.0; 4] });
        ui.begin_pass();
        let line = |y| Rect::new(100.0, y, Text::BODY.width("knights leap") + 1.0, Text::BODY.line_height());
        ui.text(line(0.0), "knights leap over walls", Text::BODY);
        ui.paragraph(line(40.0), "knights leap over walls", Text::BODY);
        ui.clipped(line(100.0), |ui| ui.paragraph(line(78.0), "knights leap over walls always", Text::BODY));
        ui.text(line(900.0), "below", Text::BODY);
        ui.faded(0.0, |ui| ui.text(line(200.0), "clear", Text::BODY));
        ui.text(line(390.0), "covered", Text::BODY);
        ui.modal("dialog", 300.0, 200.0);
        assert_eq!(ui.texts().collect::<Vec<_>>(), ["knights le…", "knights leap over walls", "over walls"]);
    }

    #[test]
    fn wrapping_breaks_at_spaces_and_inside_a_word_only_when_it_must() {
        let width = Text::BODY.width("knights leap") + 1.0;
        assert_eq!(
            Text::BODY.wrap("knights leap over walls\nalways", width),
            ["knights leap", "over walls", "always"]
        );
        assert_eq!(Text::BODY.wrap("ŽŽŽ", 1.0).concat(), "ŽŽŽ");
    }

    #[test]
    fn counts_read_as_people_write_them() {
        assert_eq!([0u32, 999, 1600, 1_234_567].map(grouped), ["0", "999", "1,600", "1,234,567"]);
        assert_eq!([1u32, 2].map(|count| counted(count, "move")), ["1 move", "2 moves"]);
    }
}
