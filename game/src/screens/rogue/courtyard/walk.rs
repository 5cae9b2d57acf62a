//! The pawn off the grid: where it may roam, and how it gets there.

use assets::sound::Sound;
use chess_core::rogue::Side;
use glam::{Vec3, vec3};

use crate::ui::{Moment, Ui};

/// Half the width of a board with its frame, however many squares it has.
pub const BOARD_HALF: f32 = 2.3;
/// Half the width of the yard. The boards' near edges lie along z = 0, and the open floor is in front of them.
pub const YARD_HALF: f32 = 4.92;
const BOARD_OFFSET: f32 = 2.42;
const MARGIN: f32 = 0.55;
const SPEED: f32 = 4.6;
const STRIDE: f32 = 0.8;

pub fn board_centre(side: Side) -> Vec3 {
    vec3(if side == Side::Left { -BOARD_OFFSET } else { BOARD_OFFSET }, 0.0, -BOARD_HALF)
}

/// The board that a point is on or behind.
pub fn board_at(point: Vec3) -> Option<Side> {
    let side = if point.x < 0.0 { Side::Left } else { Side::Right };
    (point.z < 0.0 && (point.x - board_centre(side).x).abs() < BOARD_HALF).then_some(side)
}

pub struct Walk {
    from: Vec3,
    pub to: Vec3,
    start: Moment,
    /// Strides since the walk was last at rest, so that steering does not restart the gait.
    strides_before: f32,
    footfalls: u32,
}

impl Walk {
    pub fn at(place: Vec3) -> Walk {
        Walk { from: place, to: place, start: Moment::LONG_AGO, strides_before: 0.0, footfalls: 0 }
    }

    /// Heads for the nearest place to `goal` that is on the floor or just onto a board.
    pub fn head_for(&mut self, ui: &mut Ui, goal: Vec3, floor_depth: f32) {
        let covered = self.covered(ui);
        self.strides_before += covered / STRIDE;
        self.from += (self.to - self.from).normalize_or_zero() * covered;
        let z = if board_at(goal).is_some() { -0.2 } else { goal.z.clamp(MARGIN, floor_depth - MARGIN) };
        self.to = vec3(goal.x.clamp(MARGIN - YARD_HALF, YARD_HALF - MARGIN), 0.0, z);
        self.start = ui.now();
    }

    /// Where the pawn is, with the hop of its stride.
    pub fn place(&mut self, ui: &mut Ui) -> Vec3 {
        if self.has_arrived(ui) {
            (self.from, self.strides_before, self.footfalls) = (self.to, 0.0, 0);
            return self.to;
        }
        let covered = self.covered(ui);
        let strides = self.strides_before + covered / STRIDE;
        if strides as u32 >= self.footfalls {
            self.footfalls = strides as u32 + 1;
            ui.play(Sound::Step);
        }
        let hop = 0.16 * (strides * std::f32::consts::PI).sin().abs();
        self.from + (self.to - self.from).normalize_or_zero() * covered + Vec3::Y * hop
    }

    pub fn has_arrived(&self, ui: &mut Ui) -> bool {
        ui.progress(self.start, self.from.distance(self.to) / SPEED) >= 1.0
    }

    fn covered(&self, ui: &mut Ui) -> f32 {
        let distance = self.from.distance(self.to);
        distance * ui.progress(self.start, distance / SPEED)
    }
}
