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
pub const GOOD: Rgba = Rgba::hex(0x5FD38D);
pub const DANGER: Rgba = Rgba::hex(0xF0566A);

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

pub const BETTER_ARROW: Rgba = Rgba::hex(0x1FA85A).alpha(0.9);
pub const THREAT_ARROW: Rgba = Rgba::hex(0xE0364E).alpha(0.9);
pub const SUGGESTION_ARROW: Rgba = Rgba::hex(0x2F7DE0).alpha(0.8);
