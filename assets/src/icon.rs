//! The icon: a gold knight and a gem.

use zeno::{Fill, Mask, Transform};

/// The outlines are drawn on a square of this side.
const CANVAS: f32 = 100.0;
const ROUNDED_SQUARE: &str = "M22 0H78Q100 0 100 22V78Q100 100 78 100H22Q0 100 0 78V22Q0 0 22 0Z";
const SQUARE: &str = "M0 0H100V100H0Z";
const MANE: &str = "M50 19C70 17 84 38 77 72H60Z";
const KNIGHT: &str = "M33 72C33 60 46 56 47 45C43 48 38 48 34 51C31 54 29 57 25 55C21 54 17 51 18 46\
    C21 40 27 34 30 28C32 25 35 23 38 22L39 12C43 14 46 17 48 20C64 21 74 42 69 72Z\
    M34 33A2.6 2.6 0 1 0 39.2 33A2.6 2.6 0 1 0 34 33Z\
    M31 75H74Q79 75 79 80V84Q79 87 76 87H29Q26 87 26 84V80Q26 75 31 75Z";
const GEM: &str = "M80 9Q81.5 19.5 92 21Q81.5 22.5 80 33Q78.5 22.5 68 21Q78.5 19.5 80 9Z";

/// What the knight stands on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Backdrop {
    /// A square with round corners.
    Rounded,
    /// Fills the square and keeps to its middle, for launchers that cut out their own shape.
    FullBleed,
}

/// RGBA rows from the top, with straight alpha.
pub fn draw(side: u32, backdrop: Backdrop) -> Vec<u8> {
    let (outline, zoom) = match backdrop {
        Backdrop::Rounded => (ROUNDED_SQUARE, 0.92),
        Backdrop::FullBleed => (SQUARE, 0.56),
    };
    let silhouette = coverage(outline, side, 1.0);
    let layers = [
        (coverage(SQUARE, side, 1.0), [0x3F3170, 0x151126]),
        (coverage(MANE, side, zoom), [0xD99A2B, 0x9A6116]),
        (coverage(KNIGHT, side, zoom), [0xFFE79A, 0xE6A62E]),
        (coverage(GEM, side, zoom), [0x8DEBFF, 0x1FA5CC]),
    ];
    let pixel = |index: usize| {
        let height = (index as u32 / side) as f32 / side as f32;
        let channel = |shift: u32| {
            let of = |colour: u32| f32::from((colour >> shift) as u8);
            layers.iter().fold(0.0, |under, (mask, [top, bottom])| {
                mix(under, mix(of(*top), of(*bottom), height), f32::from(mask[index]) / 255.0)
            }) as u8
        };
        [channel(16), channel(8), channel(0), silhouette[index]]
    };
    (0..silhouette.len()).flat_map(pixel).collect()
}

fn mix(from: f32, to: f32, amount: f32) -> f32 {
    from + (to - from) * amount
}

fn coverage(outline: &str, side: u32, zoom: f32) -> Vec<u8> {
    let (scale, margin) = (side as f32 / CANVAS * zoom, side as f32 * (1.0 - zoom) / 2.0);
    let placement = Transform::scale(scale, scale).then_translate(margin, margin);
    Mask::new(outline).style(Fill::EvenOdd).transform(Some(placement)).size(side, side).render().0
}
