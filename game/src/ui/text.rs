//! Type: five sizes in two weights, and how much room a string takes in each.

use std::cell::Cell;

use super::theme;
use crate::scene::{Rgba, Weight};

/// The five sizes, and one more for a label that a wordy language leaves no room for.
const SIZES: [f32; 6] = [44.0, 28.0, 20.0, 16.0, 13.0, 11.0];

/// Text that is larger than this grows by no more than text of this size does.
const GROWS_UP_TO: f32 = 16.0;

thread_local! {
    /// The share by which the player wants text enlarged.
    pub(super) static GROWTH: Cell<f32> = const { Cell::new(0.0) };
}

#[derive(Clone, Copy, Debug)]
pub struct Text {
    pub(super) base: f32,
    /// The most that it grows, where its place has no room for more.
    pub(super) most_growth: f32,
    pub(super) weight: Weight,
    pub(super) color: Rgba,
    /// The share of the spare width that goes to the left.
    pub(super) align: f32,
    pub(super) zoom: f32,
    pub(super) is_verbatim: bool,
}

impl Text {
    pub const CAPTION: Text = Text::sized(SIZES[4], Weight::Regular);
    pub const BODY: Text = Text::sized(SIZES[3], Weight::Regular);
    pub const HEADING: Text = Text::sized(SIZES[2], Weight::Bold);
    pub const TITLE: Text = Text::sized(SIZES[1], Weight::Bold);
    pub const DISPLAY: Text = Text::sized(SIZES[0], Weight::Bold);

    const fn sized(size: f32, weight: Weight) -> Text {
        Text {
            base: size,
            most_growth: 1.0,
            weight,
            color: theme::TEXT,
            align: 0.0,
            zoom: 1.0,
            is_verbatim: false,
        }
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

    /// For text that came from outside, such as a player's name. It can be any length, so it may be cut short.
    pub const fn verbatim(self) -> Text {
        Text { is_verbatim: true, ..self }
    }

    pub fn smaller(self) -> Option<Text> {
        self.less_grown()
            .or_else(|| SIZES.into_iter().find(|&size| size < self.base).map(|base| Text { base, ..self }))
    }

    /// One step nearer to its usual size, unless it is there.
    pub fn less_grown(self) -> Option<Text> {
        (self.growth() > 0.0).then(|| Text { most_growth: (self.growth() - 0.125).max(0.0), ..self })
    }

    /// At its usual size, whatever the player has chosen.
    pub const fn ungrown(self) -> Text {
        Text { most_growth: 0.0, ..self }
    }

    fn growth(self) -> f32 {
        GROWTH.get().min(self.most_growth)
    }

    pub(super) fn size(self) -> f32 {
        self.base + self.growth() * self.base.min(GROWS_UP_TO)
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub(super) fn is_heading(self) -> bool {
        self.base >= SIZES[2]
    }

    pub fn line_height(self) -> f32 {
        (self.size() * 1.38).round()
    }

    pub fn width(self, text: &str) -> f32 {
        self.advances(text).map(|(_, advance)| advance).sum()
    }

    /// The height of `text` as a paragraph this wide.
    pub fn height(self, text: &str, width: f32) -> f32 {
        self.wrap(text, width).len() as f32 * self.line_height()
    }

    /// Whether `text` wraps to this width with every word whole.
    pub(super) fn keeps_words(self, text: &str, width: f32) -> bool {
        text.split([' ', '\n'])
            .flat_map(|word| word.split_inclusive('-'))
            .all(|word| self.fitting(word, width) == word.len())
    }

    pub(super) fn advances(self, text: &str) -> impl Iterator<Item = (char, f32)> {
        // Inter is drawn for small sizes, and wants tightening as it grows.
        let tracking = -0.0223 + 0.185 * (-0.1745 * self.size()).exp();
        let following = text.chars().skip(1).map(Some).chain([None]);
        let face = self.weight.face();
        text.chars().zip(following).map(move |(character, next)| {
            let character = if character.is_control() { ' ' } else { character };
            let tracking = if character == ' ' { 0.02 } else { tracking };
            (character, (face.advance(character, next) + tracking) * self.size() * self.zoom)
        })
    }

    /// The length in bytes of the longest start of `text` that fits.
    pub(super) fn fitting(self, text: &str, width: f32) -> usize {
        let mut pen = 0.0;
        let overflow = text.char_indices().zip(self.advances(text)).find(|(_, (_, advance))| {
            pen += advance;
            pen > width + 0.01
        });
        overflow.map_or(text.len(), |((index, _), _)| index)
    }

    pub(super) fn wrap(self, text: &str, width: f32) -> Vec<&str> {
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
                    let hyphen = || rest[..fits].rfind('-').map(|hyphen| hyphen + 1);
                    rest[..fits].rfind(' ').filter(|&space| space > 0).or_else(hyphen).unwrap_or(fits)
                };
                lines.push(&rest[..end]);
                rest = rest[end..].trim_start();
            }
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::Text;

    #[test]
    fn wrapping_breaks_at_spaces_and_inside_a_word_only_when_it_must() {
        let width = Text::BODY.width("knights leap") + 1.0;
        assert_eq!(
            Text::BODY.wrap("knights leap over walls\nalways", width),
            ["knights leap", "over walls", "always"]
        );
        assert_eq!(Text::BODY.wrap("Contre-attaque", width), ["Contre-", "attaque"]);
        assert_eq!(Text::BODY.wrap("ŽŽŽ", 1.0).concat(), "ŽŽŽ");
    }
}
