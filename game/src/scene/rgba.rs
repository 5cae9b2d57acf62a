//! Colours.

/// An sRGB colour with straight alpha, each part from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rgba {
    pub r: f32,
    pub g: f32,
    pub b: f32,
    pub a: f32,
    /// What it is in the palette for colour-blind players.
    safe: [f32; 3],
}

impl Rgba {
    pub const CLEAR: Rgba = Rgba::hex(0).alpha(0.0);
    pub const BLACK: Rgba = Rgba::hex(0);
    pub const WHITE: Rgba = Rgba::hex(0xFFFFFF);

    /// The opaque colour 0xRRGGBB.
    pub const fn hex(rgb: u32) -> Rgba {
        let [_, r, g, b] = rgb.to_be_bytes();
        let [r, g, b] = [r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0];
        Rgba { r, g, b, a: 1.0, safe: [r, g, b] }
    }

    /// This colour, with 0xRRGGBB in its place for colour-blind players.
    pub const fn or_safely(self, rgb: u32) -> Rgba {
        Rgba { safe: Rgba::hex(rgb).safe, ..self }
    }

    pub fn safe(self) -> Rgba {
        let [r, g, b] = self.safe;
        Rgba { r, g, b, ..self }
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
            safe: [0, 1, 2].map(|part| lerp(self.safe[part], other.safe[part])),
        }
    }

    pub fn to_array(self) -> [f32; 4] {
        [self.r, self.g, self.b, self.a]
    }
}
