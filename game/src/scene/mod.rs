//! What the app hands the shell to draw.

mod lens;
mod rect;
mod rgba;
mod shape;
mod stage;

use glam::Vec2;

pub use assets::sculpt::PropKind;
pub use lens::{Angle, Lens};
pub use rect::Rect;
pub use rgba::Rgba;
pub use shape::{Blend, Figure, Mask, RoundedBox, Shape, Weight};
pub use stage::{BoardModel, Camera, Decal, DecalShape, PieceModel, Prop, Puppet, Stage};

#[derive(Clone, Debug, Default)]
pub struct Scene {
    /// The whole window, in points.
    pub size: Vec2,
    pub background: Rgba,
    /// From back to front.
    pub items: Vec<Item>,
}

#[derive(Clone, Debug)]
pub enum Item {
    Shape(Shape),
    /// Later shapes show only inside this rectangle.
    Clip(Rect),
    Stage(Box<Stage>),
}
