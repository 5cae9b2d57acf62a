//! Cuts two weights out of Inter's variable font, which is ten times the size of what the game needs.

use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::ops::RangeInclusive;
use std::path::Path;

use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId, OutlineBuilder, Tag};

/// Latin with Vietnamese, its loose accents, Greek and Cyrillic; and the game's own signs.
const ALPHABETS: [RangeInclusive<char>; 8] = [
    ' '..='~',
    '\u{A0}'..='\u{24F}',
    '\u{300}'..='\u{30C}',
    '\u{323}'..='\u{323}',
    'Ά'..='ώ',
    'Ѐ'..='ӹ',
    'Ḁ'..='ẞ',
    'Ạ'..='ỹ',
];
const SIGNS: &str = "\u{2009}‑–—‘’‚“”„•…\u{202F}№←→−≈≥★";
const KERNED: RangeInclusive<char> = ' '..='~';
/// Thousandths of an em.
const UNITS: f32 = 1000.0;

pub fn bake(out: &Path) -> Result<(), Box<dyn Error>> {
    for (name, weight) in [("regular", 440.0), ("bold", 690.0)] {
        let mut face = Face::parse(ttf_inter::REGULAR, 0)?;
        face.set_variation(Tag::from_bytes(b"wght"), weight).ok_or("the font has no weight axis")?;
        let scale = UNITS / f32::from(face.units_per_em());

        let mut pen = Pen { bytes: Vec::new(), scale, at: [0; 2] };
        let mut table = String::from("[");
        for character in ALPHABETS.into_iter().flatten().chain(SIGNS.chars()) {
            let Some(id) = face.glyph_index(character) else { continue };
            let start = pen.bytes.len();
            pen.at = [0; 2];
            face.outline_glyph(id, &mut pen);
            let advance = (f32::from(face.glyph_hor_advance(id).unwrap_or(0)) * scale).round() as u16;
            writeln!(table, "[{}, {advance}, {}],", u32::from(character), pen.bytes.len() - start)?;
        }
        fs::write(out.join(format!("{name}.glyphs")), table + "]")?;
        fs::write(out.join(format!("{name}.outlines")), pen.bytes)?;

        let ids: Vec<GlyphId> = KERNED.filter_map(|character| face.glyph_index(character)).collect();
        let pairs = ids.iter().flat_map(|&left| ids.iter().map(move |&right| (left, right)));
        let kerning =
            pairs.map(|(left, right)| (f32::from(kern(&face, left, right).unwrap_or(0)) * scale) as i8 as u8);
        fs::write(out.join(format!("{name}.kerning")), kerning.collect::<Vec<u8>>())?;
    }
    Ok(())
}

fn kern(face: &Face, left: GlyphId, right: GlyphId) -> Option<i16> {
    let positions = face.tables().gpos?;
    let feature = positions.features.into_iter().find(|feature| feature.tag == Tag::from_bytes(b"kern"))?;
    let lookups = feature.lookup_indices.into_iter().filter_map(|index| positions.lookups.get(index));
    lookups.flat_map(|lookup| lookup.subtables.into_iter()).find_map(|subtable| {
        let PositioningSubtable::Pair(pair) = subtable else { return None };
        let index = pair.coverage().get(left)?;
        let (first, _) = match pair {
            PairAdjustment::Format1 { sets, .. } => sets.get(index)?.get(right)?,
            PairAdjustment::Format2 { classes, matrix, .. } => {
                matrix.get((classes.0.get(left), classes.1.get(right)))?
            }
        };
        Some(first.x_advance)
    })
}

/// Writes each stroke as a letter and its steps from the last point, which compress far better than places.
struct Pen {
    bytes: Vec<u8>,
    scale: f32,
    at: [i16; 2],
}

impl Pen {
    fn write(&mut self, verb: u8, coordinates: &[f32]) {
        self.bytes.push(verb);
        for (axis, value) in [0, 1].into_iter().cycle().zip(coordinates) {
            let value = (value * self.scale).round() as i16;
            let step = value - std::mem::replace(&mut self.at[axis], value);
            match i8::try_from(step) {
                Ok(short @ -127..) => self.bytes.push(short as u8),
                _ => self.bytes.extend([0x80].into_iter().chain(step.to_le_bytes())),
            }
        }
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.write(b'M', &[x, y]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.write(b'L', &[x, y]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.write(b'Q', &[x1, y1, x, y]);
    }

    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, _: f32, _: f32) {
        unreachable!("TrueType outlines have no cubic curves");
    }

    fn close(&mut self) {
        self.write(b'Z', &[]);
    }
}
