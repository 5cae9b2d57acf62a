//! A model's shadow, baked once: sharp and dark at its foot, softer the farther it falls.

use std::f32::consts::PI;

use glam::{Vec2, Vec3, Vec3Swizzles, vec2};

use super::voxels::{Voxels, blur};

/// A picture of the ground, with the light shining along its +X.
///
/// The four channels hold the shadow with that light at 0°, 60°, 120° and 180° from the model's +X toward its
/// +Z. Models are near enough symmetrical about Z = 0 for the other half turn to be the mirror image.
pub struct Shadow {
    pub texels: Vec<[u8; 4]>,
}

/// Up to each height: how far the shadow of that part spreads, in texels, and how dark it is.
const BANDS: [(f32, usize, f32); 3] = [(0.25, 0, 1.0), (0.7, 1, 0.9), (f32::MAX, 1, 0.72)];

impl Shadow {
    pub const WIDTH: usize = 64;
    pub const HEIGHT: usize = 48;
    /// The side of a texel, in squares.
    pub const TEXEL: f32 = 0.036;
    /// The texel under the model's origin.
    pub const FOOT: Vec2 = vec2(22.0, 24.0);
    /// The length of shadow that one unit of height throws.
    pub const SLANT: f32 = 0.62;

    pub(super) fn of(voxels: &Voxels) -> Shadow {
        let solid: Vec<(Vec3, f32)> = voxels.solid().filter(|(point, _)| point.y > 0.0).collect();
        let channels = [0.0, 1.0, 2.0, 3.0].map(|step| darkness(&solid, Vec2::from_angle(step * PI / 3.0)));
        let texel = |index: usize| channels.each_ref().map(|channel| (channel[index] * 255.0) as u8);
        Shadow { texels: (0..Shadow::WIDTH * Shadow::HEIGHT).map(texel).collect() }
    }

    /// How many texels the shadow reaches from the foot: backward, forward and to either side.
    pub fn extent(&self) -> Vec3 {
        let dark = self.texels.iter().enumerate().filter(|(_, texel)| texel.iter().any(|&part| part > 1));
        let offsets = dark.map(|(index, _)| {
            vec2((index % Shadow::WIDTH) as f32, (index / Shadow::WIDTH) as f32) + 0.5 - Shadow::FOOT
        });
        offsets.fold(Vec3::ZERO, |most, offset| most.max(Vec3::new(-offset.x, offset.x, offset.y.abs())))
    }
}

fn soften(picture: &mut Vec<f32>, radius: usize) {
    blur(picture, 1, Shadow::WIDTH, radius);
    blur(picture, Shadow::WIDTH, Shadow::HEIGHT, radius);
}

fn darkness(solid: &[(Vec3, f32)], light: Vec2) -> Vec<f32> {
    let blank = vec![0.0_f32; Shadow::WIDTH * Shadow::HEIGHT];
    let (mut contact, mut bands) = (blank.clone(), BANDS.map(|_| blank.clone()));
    let mark = |picture: &mut [f32], ground: Vec2, fill: f32| {
        let at = ground / Shadow::TEXEL + Shadow::FOOT;
        let (x, y) = ((at.x as usize).min(Shadow::WIDTH - 1), (at.y as usize).min(Shadow::HEIGHT - 1));
        picture[y * Shadow::WIDTH + x] = picture[y * Shadow::WIDTH + x].max(fill);
    };
    for &(point, fill) in solid {
        let under = vec2(light.dot(point.xz()), light.perp_dot(point.xz()));
        let band = BANDS.iter().take_while(|(top, ..)| point.y > *top).count();
        mark(&mut bands[band], under + Vec2::X * point.y * Shadow::SLANT, fill);
        if point.y < 0.08 {
            mark(&mut contact, under, fill);
        }
    }
    let mut cast = blank;
    for (band, (_, spread, strength)) in bands.iter_mut().zip(BANDS) {
        soften(band, spread);
        cast.iter_mut().zip(band).for_each(|(most, dark)| *most = most.max(*dark * strength));
    }
    soften(&mut cast, 1);
    soften(&mut contact, 1);
    soften(&mut contact, 1);
    cast.iter()
        .zip(contact)
        .map(|(cast, contact)| 1.0 - (1.0 - 0.5 * cast) * (1.0 - 0.85 * contact))
        .collect()
}
