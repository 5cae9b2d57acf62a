//! Letters and figures, rasterised on first use at the exact size in pixels that they are drawn.

use std::collections::HashMap;

use assets::typeface::Segment;
use glam::{Vec2, vec2};
use macroquad::miniquad::{RenderingBackend, TextureFormat, TextureId, TextureParams};
use zeno::{Cap, Command, Join, Stroke, Transform};

use crate::scene::{Figure, Mask, Weight};

const SIDE: usize = 2048;
/// Larger masks are stretched, so that one screen's worth always fits.
const LARGEST: f32 = 256.0;
/// Small text is placed to this fraction of a pixel, which keeps its spacing even.
pub const SUBPIXELS: f32 = 3.0;

/// Where a mask lies in the atlas, with a blank pixel all round it.
#[derive(Clone, Copy)]
pub struct Sprite {
    pub uv: Vec2,
    pub uv_size: Vec2,
    /// From the mask's origin to the top left corner, in pixels of the size asked for.
    pub offset: Vec2,
    pub size: Vec2,
}

/// The atlas has no room left.
pub struct Full;

#[derive(PartialEq, Eq, Hash)]
enum Identity {
    Glyph(Weight, char),
    /// Path data is static, so its address names it.
    Figure([usize; 4], u32),
}

struct Bitmap {
    pixels: Vec<u8>,
    width: usize,
    offset: Vec2,
}

pub struct Atlas {
    pub texture: TextureId,
    sprites: HashMap<(Identity, u32, u8), Sprite>,
    /// Rows of sprites: top, height and the width used so far.
    shelves: Vec<[usize; 3]>,
}

impl Atlas {
    pub fn new(ctx: &mut dyn RenderingBackend) -> Atlas {
        // OpenGL ES 2 has no one-channel format that miniquad can use.
        let params = TextureParams {
            width: SIDE as u32,
            height: SIDE as u32,
            format: TextureFormat::RGBA8,
            ..TextureParams::default()
        };
        let texture = ctx.new_texture_from_data_and_format(&vec![0; SIDE * SIDE * 4], params);
        Atlas { texture, sprites: HashMap::new(), shelves: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.sprites.clear();
        self.shelves.clear();
    }

    /// `shift` moves the mask right by that many [`SUBPIXELS`].
    pub fn sprite(
        &mut self,
        ctx: &mut dyn RenderingBackend,
        mask: Mask,
        size: f32,
        shift: u8,
    ) -> Result<Sprite, Full> {
        let identity = match mask {
            Mask::Glyph(weight, character) => Identity::Glyph(weight, character),
            Mask::Figure(Figure { fill, stroke, stroke_width, .. }) => Identity::Figure(
                [fill.as_ptr().addr(), fill.len(), stroke.as_ptr().addr(), stroke.len()],
                stroke_width.to_bits(),
            ),
        };
        let key = (identity, (size * 16.0) as u32, shift);
        if let Some(&sprite) = self.sprites.get(&key) {
            return Ok(sprite);
        }

        let stretch = (size / LARGEST).max(1.0);
        let bitmap = match mask {
            Mask::Glyph(weight, character) => {
                glyph(weight, character, size / stretch, f32::from(shift) / SUBPIXELS)
            }
            Mask::Figure(drawing) => figure(drawing, size / stretch),
        };
        let (width, height) = (bitmap.width, bitmap.pixels.len() / bitmap.width);
        let (x, y) = self.reserve(width, height)?;
        let rgba: Vec<u8> = bitmap.pixels.iter().flat_map(|&alpha| [alpha; 4]).collect();
        ctx.texture_update_part(self.texture, x as i32, y as i32, width as i32, height as i32, &rgba);

        let pixels = vec2(width as f32, height as f32);
        let uv = vec2(x as f32, y as f32) / SIDE as f32;
        let sprite = Sprite {
            uv,
            uv_size: pixels / SIDE as f32,
            offset: bitmap.offset * stretch,
            size: pixels * stretch,
        };
        self.sprites.insert(key, sprite);
        Ok(sprite)
    }

    fn reserve(&mut self, width: usize, height: usize) -> Result<(usize, usize), Full> {
        let height = height.next_multiple_of(8);
        if let Some([top, _, used]) =
            self.shelves.iter_mut().find(|[_, tall, used]| *tall == height && used + width <= SIDE)
        {
            *used += width;
            return Ok((*used - width, *top));
        }
        let top = self.shelves.last().map_or(0, |[top, tall, _]| top + tall);
        if top + height > SIDE {
            return Err(Full);
        }
        self.shelves.push([top, height, width]);
        Ok((0, top))
    }
}

fn glyph(weight: Weight, character: char, size: f32, shift: f32) -> Bitmap {
    let place = |[x, y]: [f32; 2]| zeno::Point::new(x * size + shift, -y * size);
    let outline = weight.face().outline(character).map(|segment| match segment {
        Segment::Move(to) => Command::MoveTo(place(to)),
        Segment::Line(to) => Command::LineTo(place(to)),
        Segment::Curve(control, to) => Command::QuadTo(place(control), place(to)),
        Segment::Close => Command::Close,
    });
    let (tight, bounds) = zeno::Mask::new(&outline.collect::<Vec<_>>()).render();

    let width = bounds.width as usize + 2;
    let mut pixels = vec![0; width * (bounds.height as usize + 2)];
    for (row, source) in pixels.chunks_mut(width).skip(1).zip(tight.chunks(bounds.width.max(1) as usize)) {
        row[1..=source.len()].copy_from_slice(source);
    }
    Bitmap { pixels, width, offset: vec2(bounds.left as f32 - 1.0, bounds.top as f32 - 1.0) }
}

fn figure(figure: Figure, size: f32) -> Bitmap {
    let half = (size / 2.0).ceil() + 2.0;
    let width = half as usize * 2;
    let (scale, margin) = (size / figure.grid, half - size / 2.0);
    let transform = Some(Transform::scale(scale, scale).then_translate(margin, margin));
    let render = |path: &str, style: zeno::Style| {
        zeno::Mask::new(path).style(style).transform(transform).size(width as u32, width as u32).render().0
    };
    let fill = render(figure.fill, zeno::Fill::NonZero.into());
    let stroke =
        render(figure.stroke, Stroke::new(figure.stroke_width).cap(Cap::Round).join(Join::Round).into());
    let pixels = fill.into_iter().zip(stroke).map(|(fill, stroke)| fill.saturating_add(stroke)).collect();
    Bitmap { pixels, width, offset: Vec2::splat(-half) }
}
