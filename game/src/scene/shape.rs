//! The flat things that a scene is made of, measured in points.

use assets::typeface::{self, Face};
use glam::Vec2;

use super::{Rect, Rgba};

#[derive(Clone, Copy, Debug)]
pub enum Shape {
    Box(RoundedBox),
    /// A round light that fades to nothing at the edge of its rectangle. A `spread` of 0 keeps the light
    /// near the middle, and 1 carries it far out.
    Glow {
        rect: Rect,
        angle: f32,
        color: Rgba,
        spread: f32,
        blend: Blend,
    },
    /// Any four corners, each with its colour.
    Quad {
        corners: [Vec2; 4],
        colors: [Rgba; 4],
        blend: Blend,
    },
    /// A letter or figure, rasterised at `size` and then stretched by `zoom`, so that animating its scale
    /// does not fill the atlas.
    Mask {
        mask: Mask,
        origin: Vec2,
        size: f32,
        zoom: f32,
        angle: f32,
        color: Rgba,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Blend {
    #[default]
    Over,
    Add,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct RoundedBox {
    pub rect: Rect,
    pub radius: f32,
    pub top: Rgba,
    pub bottom: Rgba,
    pub blur: f32,
    /// Above zero, only a line this wide inside the edge is drawn.
    pub stroke: f32,
    /// Clockwise about the centre, in radians.
    pub angle: f32,
    pub blend: Blend,
}

impl RoundedBox {
    pub fn new(rect: Rect, radius: f32, color: Rgba) -> RoundedBox {
        RoundedBox { rect, radius, top: color, bottom: color, ..RoundedBox::default() }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Mask {
    /// Its origin is on the baseline, and its size is the em.
    Glyph(Weight, char),
    /// Its origin is its middle, and its size is the width of its grid.
    Figure(Figure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Bold,
}

impl Weight {
    pub fn face(self) -> &'static Face {
        match self {
            Weight::Regular => &typeface::REGULAR,
            Weight::Bold => &typeface::BOLD,
        }
    }
}

/// A drawing in one colour, as SVG path data on a square grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub grid: f32,
    pub fill: &'static str,
    pub stroke: &'static str,
    pub stroke_width: f32,
}
