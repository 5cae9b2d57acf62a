//! The palette and the measures that every screen shares.

use crate::scene::Rgba;

pub const BACKDROP_CENTRE: Rgba = Rgba::hex(0x2A2147);
pub const BACKDROP_EDGE: Rgba = Rgba::hex(0x100E1C);
pub const PANEL: Rgba = Rgba::hex(0x1E1A33);
/// Something pressable that lies on a panel.
pub const RAISED: Rgba = Rgba::hex(0x2E2850);
/// A track or well that is sunk into a panel.
pub const SUNKEN: Rgba = Rgba::hex(0x151226);
pub const HAIRLINE: Rgba = Rgba::hex(0x3A3360);
pub const TEXT: Rgba = Rgba::hex(0xF4EFE6);
pub const QUIET: Rgba = Rgba::hex(0xA79FC0);
/// The one main action on a screen.
pub const GOLD: Rgba = Rgba::hex(0xF2C14E);
/// Text on gold and on other bright fills.
pub const INK: Rgba = Rgba::hex(0x241A08);
pub const GEM: Rgba = Rgba::hex(0x5AD7F0);
pub const SHARD: Rgba = Rgba::hex(0xF0A6E0);
pub const GOOD: Rgba = Rgba::hex(0x5FD38D).or_safely(0x6CC4FF);
pub const DANGER: Rgba = Rgba::hex(0xF0566A).or_safely(0xF0701E);

/// The colour of a set with this many stars.
pub fn rarity(stars: u8) -> Rgba {
    match stars {
        3 => Rgba::hex(0x5B9CF0),
        4 => Rgba::hex(0xB07CF5),
        5 => Rgba::hex(0xFFC857),
        _ => QUIET,
    }
}

/// One step of the spacing grid.
pub const GAP: f32 = 8.0;
/// The margin inside a panel and around a screen.
pub const PAD: f32 = 16.0;
/// The height of a button. Nothing pressable is under 44.
pub const BUTTON: f32 = 48.0;
pub const RADIUS: f32 = 16.0;
pub const CONTROL_RADIUS: f32 = 12.0;

pub const BETTER_ARROW: Rgba = Rgba::hex(0x1FA85A).or_safely(0x0A6CE0).alpha(0.9);
pub const THREAT_ARROW: Rgba = Rgba::hex(0xE0364E).or_safely(0xE05A00).alpha(0.9);
pub const SUGGESTION_ARROW: Rgba = Rgba::hex(0x2F7DE0).or_safely(0x201830).alpha(0.8);

#[cfg(test)]
mod tests {
    use glam::{Mat3, Vec3};

    use super::*;

    /// Machado, Oliveira and Fernandes (2009), by rows: no red cones, no green, and no blue.
    const EYES: [[f32; 9]; 3] = [
        [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
        [0.367, 0.861, -0.228, 0.280, 0.673, 0.047, -0.012, 0.043, 0.969],
        [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
    ];

    fn least_difference(one: Rgba, other: Rgba) -> f32 {
        let seen = |eye, Rgba { r, g, b, .. }| {
            (Mat3::from_cols_array(eye).transpose() * Vec3::new(r, g, b).powf(2.2))
                .max(Vec3::ZERO)
                .powf(1.0 / 2.2)
        };
        EYES.iter().map(|eye| seen(eye, one).distance(seen(eye, other))).fold(f32::MAX, f32::min)
    }

    #[test]
    fn the_safe_palette_keeps_signals_apart_for_every_kind_of_eye() {
        assert!(least_difference(GOOD, DANGER) < 0.3 && least_difference(BETTER_ARROW, THREAT_ARROW) < 0.3);
        for (one, other) in [
            (GOOD, DANGER),
            (BETTER_ARROW, THREAT_ARROW),
            (BETTER_ARROW, SUGGESTION_ARROW),
            (THREAT_ARROW, SUGGESTION_ARROW),
        ] {
            assert!(least_difference(one.safe(), other.safe()) > 0.45, "{one:?} {other:?}");
        }
    }
}
