//! The stage's two textures: noise for the materials, and an atlas of shadows.

use glam::{Vec2, vec2};
use macroquad::miniquad::{RenderingBackend, TextureId, TextureWrap};

use assets::sculpt::Shadow;

const NOISE_SIZE: u32 = 128;
/// How far apart the layers of 3D noise lie in the texture, as the shaders expect.
const LAYER_STEP: (u32, u32) = (37, 17);
const ATLAS_SIZE: (usize, usize) = (1024, 512);
const ATLAS_COLUMNS: usize = ATLAS_SIZE.0 / Shadow::WIDTH;
const ATLAS_CELLS: usize = ATLAS_COLUMNS * (ATLAS_SIZE.1 / Shadow::HEIGHT);

pub fn noise(ctx: &mut dyn RenderingBackend) -> TextureId {
    let random = |x: u32, y: u32| {
        let seed = (y % NOISE_SIZE * NOISE_SIZE + x % NOISE_SIZE + 1).wrapping_mul(0x9E37_79B1);
        let mixed = (0..2).fold(seed, |bits, _| (bits ^ bits >> 15).wrapping_mul(0x85EB_CA6B));
        [(mixed >> 24) as u8, (mixed >> 16) as u8]
    };
    let texels = (0..NOISE_SIZE * NOISE_SIZE).map(|index| (index % NOISE_SIZE, index / NOISE_SIZE));
    let bytes: Vec<u8> = texels
        .flat_map(|(x, y)| [random(x, y), random(x + LAYER_STEP.0, y + LAYER_STEP.1)])
        .flatten()
        .collect();
    let texture = ctx.new_texture_from_rgba8(NOISE_SIZE as u16, NOISE_SIZE as u16, &bytes);
    ctx.texture_set_wrap(texture, TextureWrap::Repeat, TextureWrap::Repeat);
    texture
}

/// It has a cell for every prop, and for every role in every shape with every ornament.
pub struct ShadowAtlas {
    pub texture: TextureId,
    used: usize,
}

impl ShadowAtlas {
    pub fn new(ctx: &mut dyn RenderingBackend) -> ShadowAtlas {
        let (width, height) = ATLAS_SIZE;
        let texture = ctx.new_texture_from_rgba8(width as u16, height as u16, &vec![0; width * height * 4]);
        ShadowAtlas { texture, used: 0 }
    }

    /// Returns the texel under the model's origin.
    pub fn add(&mut self, ctx: &mut dyn RenderingBackend, shadow: &Shadow) -> Vec2 {
        assert!(self.used < ATLAS_CELLS, "the shadow atlas is full");
        let (x, y) = (self.used % ATLAS_COLUMNS * Shadow::WIDTH, self.used / ATLAS_COLUMNS * Shadow::HEIGHT);
        self.used += 1;
        let (width, height) = (Shadow::WIDTH as i32, Shadow::HEIGHT as i32);
        ctx.texture_update_part(
            self.texture,
            x as i32,
            y as i32,
            width,
            height,
            shadow.texels.as_flattened(),
        );
        vec2(x as f32, y as f32) + Shadow::FOOT
    }
}
