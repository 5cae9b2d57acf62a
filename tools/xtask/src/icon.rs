//! The game's icon as PNG files.

use std::fs::File;
use std::path::Path;

use anyhow::Result;
pub use assets::icon::Backdrop;

pub fn write(path: &Path, side: u32, backdrop: Backdrop) -> Result<()> {
    let mut encoder = png::Encoder::new(File::create(path)?, side, side);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Best);
    encoder.set_adaptive_filter(png::AdaptiveFilterType::Adaptive);
    Ok(encoder.write_header()?.write_image_data(&assets::icon::draw(side, backdrop))?)
}
