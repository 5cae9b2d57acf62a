//! The parts that Knight Ride and Rogue Pawn share.

mod bubbles;
mod layout;
mod lobby;
mod panels;
mod prefetch;
mod rule_cards;

pub use bubbles::{Bubbles, tag};
pub use layout::Layout;
pub use lobby::{Lobby, lobby};
pub use panels::{Note, ONWARD_HEIGHT, celebrate, onward, stats};
pub use prefetch::Prefetch;
pub use rule_cards::{Rule, rules_dialog};

use crate::board::{BoardView, Cell};
use crate::scene::{DecalShape, Rgba};

/// Reads on light and dark squares alike, where the palette's paler green would not.
pub const SAFE: Rgba = Rgba::hex(0x1FA85C);
pub const THREAT: Rgba = Rgba::hex(0xD8243F);

/// Stripes an attacked square, as strongly as it matters now.
pub fn mark_attacked(view: &mut BoardView, cell: impl Into<Cell> + Copy, strength: f32) {
    view.mark(cell, DecalShape::Fill, THREAT.alpha(0.3 * strength));
    view.mark(cell, DecalShape::Hatch, THREAT.alpha(0.6 * strength));
}

/// Shows that the player's piece can go to a square.
pub fn mark_reachable(view: &mut BoardView, cell: impl Into<Cell> + Copy) {
    view.mark(cell, DecalShape::Fill, SAFE.alpha(0.42));
    view.mark(cell, DecalShape::Outline, SAFE);
}
