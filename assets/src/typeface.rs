//! Inter in two weights, as outlines. Lengths are in ems, and y runs up from the baseline.

/// One weight of the typeface.
#[derive(Debug)]
pub struct Face {
    /// Code point, advance, and the length of the outline; sorted by code point.
    glyphs: &'static [[u16; 3]],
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
/// A hollow box, for a character of any other script.
const BOX: &[u8] = b"MZ\0L\x80\xB8\x01\0L\0\x80\x80\x02L\x80\x48\xFE\0ZM\x3C\xC4L\x80\x40\x01\0L\0\x80\xF8\xFDL\x80\xC0\xFE\0Z";
const BOX_ADVANCE: u16 = 620;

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
        (f32::from(self.index(character).map_or(BOX_ADVANCE, |index| self.glyphs[index][1]))
            + f32::from(kerning))
            * UNIT
    }

    /// The outline of `character`, or of a box if the face lacks it.
    pub fn outline(&self, character: char) -> impl Iterator<Item = Segment> {
        let mut bytes = self.index(character).map_or(BOX, |index| {
            let start: usize = self.glyphs[..index].iter().map(|glyph| usize::from(glyph[2])).sum();
            &self.outlines[start..][..self.glyphs[index][2].into()]
        });
        let mut at = [0_i16; 2];
        std::iter::from_fn(move || {
            let verb = *bytes.split_off_first()?;
            let mut point = || {
                for coordinate in &mut at {
                    *coordinate += match *bytes.split_off_first()? {
                        0x80 => i16::from_le_bytes([*bytes.split_off_first()?, *bytes.split_off_first()?]),
                        short => (short as i8).into(),
                    };
                }
                Some(at.map(|coordinate| f32::from(coordinate) * UNIT))
            };
            Some(match verb {
                b'M' => Segment::Move(point()?),
                b'L' => Segment::Line(point()?),
                b'Q' => Segment::Curve(point()?, point()?),
                _ => Segment::Close,
            })
        })
    }

    /// Whether it has a shape for `character`.
    pub fn has(&self, character: char) -> bool {
        self.index(character).is_some()
    }

    fn index(&self, character: char) -> Option<usize> {
        match character {
            ' '..='~' => Some(character as usize - 32),
            _ => self.glyphs.binary_search_by_key(&u32::from(character), |glyph| glyph[0].into()).ok(),
        }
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
    fn only_a_character_of_another_script_becomes_a_box() {
        let is_box = |character| REGULAR.outline(character).eq(REGULAR.outline('棋'));
        assert!(is_box('ع') && REGULAR.outline('棋').count() == 10);
        assert_eq!(
            "é½×·★→−…?Žя Lê Quang Liêm, Nguyễn Ngọc Trường Sơn, Παπαϊωάννου, Іванчук Ґ ș"
                .chars()
                .find(|&character| is_box(character)),
            None
        );
    }
}
