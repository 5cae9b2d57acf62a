//! The parts that Knight Ride and Rogue Pawn share.

mod bubbles;
mod lobby;
mod panels;
mod rule_cards;

use crate::board::{BoardView, Cell};
use crate::parts::Needs;
use crate::scene::{Decal, DecalShape, Rgba};
use crate::ui::theme;
pub use bubbles::{Bubbles, tag};
use glam::Vec3Swizzles;
pub use lobby::{Lobby, lobby};
pub use panels::{Tip, celebrate, onward, stats, throw};
pub use rule_cards::{Rule, rule_row, rules_dialog};

/// The heights of the strips of figures, and of the tip, in a cramped window and a roomy one.
pub const STRIP: [f32; 2] = [60.0, 76.0];
pub const TIP: [f32; 2] = [56.0, 68.0];
/// The goal over the board, and the figures and the tip under it.
pub const NEEDS: Needs =
    Needs { above: STRIP, below: [STRIP[0] + TIP[0] + 4.0, STRIP[1] + TIP[1] + theme::GAP] };

/// Reads on light and dark squares alike, where the palette's paler green would not.
pub const SAFE: Rgba = Rgba::hex(0x1FA85C).or_safely(0x0A6CE0);
pub const THREAT: Rgba = Rgba::hex(0xD8243F).or_safely(0x8A2A00);

const STRIPES: Rgba = Rgba::hex(0x6E0A1C);

/// Stripes an attacked square, as strongly as it matters now.
pub fn mark_attacked(view: &mut BoardView, cell: impl Into<Cell> + Copy, strength: f32) {
    view.mark(cell, DecalShape::Fill, theme::DANGER.alpha(0.55 * strength));
    view.mark(cell, DecalShape::Hatch, STRIPES.alpha(0.6 * strength));
}

/// A dot on an attacked square that is out of reach, and so only worth knowing about.
pub fn mark_watched(view: &mut BoardView, cell: impl Into<Cell>, strength: f32) {
    let centre = view.grid.centre(cell.into()).xz();
    view.decals.push(Decal {
        shape: DecalShape::Dot,
        centre,
        size: 0.17,
        color: THREAT.alpha(0.75 * strength),
    });
}

/// Shows that the player's piece can go to a square. The white edge means that alone, whatever the colour under it.
pub fn mark_reachable(view: &mut BoardView, cell: impl Into<Cell> + Copy, color: Rgba) {
    view.mark(cell, DecalShape::Fill, color.alpha(0.62));
    view.mark(cell, DecalShape::Outline, Rgba::WHITE.alpha(0.92));
}

/// The square of a flag, a key or a gate. It is dark, so that gold stands out on any board, unless stripes are to
/// show on it.
pub fn mark_goal(view: &mut BoardView, cell: impl Into<Cell> + Copy, color: Rgba, is_striped: bool) {
    if !is_striped {
        view.mark(cell, DecalShape::Fill, theme::BACKDROP_CENTRE.alpha(0.88));
    }
    view.mark(cell, DecalShape::Outline, color);
    view.mark(cell, DecalShape::Glow, color.alpha(0.22));
}
