//! Colours.

/// An sRGB colour with straight alpha, each part from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rgba {
    pub r: f32,
    pub g: f32,
    pub b: f32,
    pub a: f32,
}

impl Rgba {
    pub const CLEAR: Rgba = Rgba::hex(0).alpha(0.0);
    pub const BLACK: Rgba = Rgba::hex(0);
    pub const WHITE: Rgba = Rgba::hex(0xFFFFFF);

    /// The opaque colour 0xRRGGBB.
    pub const fn hex(rgb: u32) -> Rgba {
        let [_, r, g, b] = rgb.to_be_bytes();
        Rgba { r: r as f32 / 255.0, g: g as f32 / 255.0, b: b as f32 / 255.0, a: 1.0 }
    }

    /// The colour 0xRRGGBBAA.
    pub const fn packed(rgba: u32) -> Rgba {
        Rgba::hex(rgba >> 8).alpha((rgba & 0xFF) as f32 / 255.0)
    }

    /// This colour with its alpha multiplied by `factor`.
    pub const fn alpha(self, factor: f32) -> Rgba {
        Rgba { a: self.a * factor, ..self }
    }

    pub fn mix(self, other: Rgba, t: f32) -> Rgba {
        let lerp = |from: f32, to: f32| from + (to - from) * t;
        Rgba {
            r: lerp(self.r, other.r),
            g: lerp(self.g, other.g),
            b: lerp(self.b, other.b),
            a: lerp(self.a, other.a),
        }
    }

    pub fn to_array(self) -> [f32; 4] {
        [self.r, self.g, self.b, self.a]
    }
}
