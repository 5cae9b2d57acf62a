//! Inter in two weights, as outlines. Lengths are in ems, and y runs up from the baseline.

/// One weight of the typeface.
#[derive(Debug)]
pub struct Face {
    /// Code point, advance, and the start and end of the outline; sorted by code point.
    glyphs: &'static [(u32, u16, u32, u32)],
    outlines: &'static [u8],
    /// A signed byte for each pair of printable ASCII characters.
    kerning: &'static [u8],
}

macro_rules! baked {
    ($name:literal) => {
        Face {
            glyphs: &include!(concat!(env!("OUT_DIR"), "/", $name, ".glyphs")),
            outlines: include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".outlines")),
            kerning: include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".kerning")),
        }
    };
}

/// The weight for running text.
pub static REGULAR: Face = baked!("regular");
/// The weight for headings and buttons.
pub static BOLD: Face = baked!("bold");

/// The height of a capital letter.
pub const CAP_HEIGHT: f32 = 0.727;

const UNIT: f32 = 0.001;

/// One stroke of an outline.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    /// Starts a contour.
    Move([f32; 2]),
    /// A straight line.
    Line([f32; 2]),
    /// A quadratic curve: its control point, then its end.
    Curve([f32; 2], [f32; 2]),
    /// Ends a contour.
    Close,
}

impl Face {
    /// How far the pen moves after `character`, and before `next` if one follows.
    pub fn advance(&self, character: char, next: Option<char>) -> f32 {
        let kerning = match (character, next) {
            (' '..='~', Some(next @ ' '..='~')) => {
                self.kerning[(character as usize - 32) * 95 + next as usize - 32] as i8
            }
            _ => 0,
        };
        (f32::from(self.glyph(character).1) + f32::from(kerning)) * UNIT
    }

    /// The outline of `character`, or of a question mark if the face lacks it.
    pub fn outline(&self, character: char) -> impl Iterator<Item = Segment> {
        let (_, _, start, end) = self.glyph(character);
        let mut bytes = &self.outlines[start as usize..end as usize];
        std::iter::from_fn(move || {
            let verb = *bytes.split_off_first()?;
            let mut point = || {
                let (&[x0, x1, y0, y1], rest) = bytes.split_first_chunk()?;
                bytes = rest;
                Some([[x0, x1], [y0, y1]].map(|pair| f32::from(i16::from_le_bytes(pair)) * UNIT))
            };
            Some(match verb {
                b'M' => Segment::Move(point()?),
                b'L' => Segment::Line(point()?),
                b'Q' => Segment::Curve(point()?, point()?),
                _ => Segment::Close,
            })
        })
    }

    fn glyph(&self, character: char) -> (u32, u16, u32, u32) {
        let index = match character {
            ' '..='~' => character as usize - 32,
            _ => self
                .glyphs
                .binary_search_by_key(&u32::from(character), |glyph| glyph.0)
                .unwrap_or(usize::from(b'?' - 32)),
        };
        self.glyphs[index]
    }
}

#[cfg(test)]
mod tests {
    use super::{BOLD, REGULAR};

    #[test]
    fn the_weights_differ_and_pairs_are_kerned() {
        assert!(BOLD.advance('m', None) > REGULAR.advance('m', None));
        assert!(REGULAR.advance('A', Some('V')) < REGULAR.advance('A', None));
    }

    #[test]
    fn only_a_missing_character_becomes_a_question_mark() {
        let is_missing = |character| REGULAR.outline(character).eq(REGULAR.outline('?'));
        assert!(is_missing('棋'));
        assert_eq!("é½×·★→−…Žя".chars().find(|&character| is_missing(character)), None);
    }
}
