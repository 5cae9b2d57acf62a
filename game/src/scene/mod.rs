//! What the app hands the shell to draw.

mod rect;
mod rgba;

pub use rect::Rect;
pub use rgba::Rgba;
