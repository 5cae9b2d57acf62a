//! The finishes that duplicates earn, fitted to a piece's foot.

use crate::sets::Shape;
use glam::Vec3Swizzles;

use super::Detail;
use super::mesh::{Mesh, Paint};
use super::tools::crystal;

/// The height of the inlaid ring. A gilded base is gold from here down.
pub const RING_HEIGHT: f32 = 0.098;

/// How far from the axis `piece` reaches at height `y`.
fn radius_at(piece: &Mesh, y: f32) -> f32 {
    let edges = piece.corners().flat_map(|[a, b, c]| [(a, b), (b, c), (c, a)]);
    let crossing =
        edges.map(|(from, to)| (from.position, to.position)).filter(|(from, to)| from.y <= y && y < to.y);
    crossing.map(|(from, to)| from.lerp(to, (y - from.y) / (to.y - from.y)).xz().length()).fold(0.0, f32::max)
}

/// The inlaid ring, and then the plinth of the gilded base.
pub fn finishes(piece: &Mesh, shape: Shape, detail: Detail) -> [Mesh; 2] {
    let (ring, rim) = (radius_at(piece, RING_HEIGHT), radius_at(piece, 0.03));
    let [band, plinth] = if matches!(shape, Shape::Faceted | Shape::Pixel) {
        [
            crystal(8, &[[ring + 0.03, -0.018, 0.0], [ring, 0.02, 0.0]]),
            crystal(8, &[[rim + 0.05, 0.0, 0.0], [rim + 0.03, 0.035, 0.0]]),
        ]
    } else {
        let skirt = [[rim + 0.06, 0.0, 0.0], [rim + 0.06, 0.035, 0.018], [rim - 0.01, 0.048, 0.0]];
        [detail.ring(ring - 0.002, 0.017), detail.fluted(&skirt, 8, 0.07)]
    };

    [band.raised(RING_HEIGHT).paint(Paint::Gem), plinth.paint(Paint::Gold)]
}
