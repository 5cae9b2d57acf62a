//! The capture bursts and trails that rare sets earn.

use assets::sets::Burst;
use glam::{Vec3, vec2};

use super::MOVE_SECONDS;
use super::motion::{Flourish, travel};
use crate::scene::{Lens, Rgba};
use crate::ui::Ui;
use crate::ui::sparks::{Grain, Spray, scatter};

const TRAIL_GRAINS: u32 = 26;
const GRAIN_SECONDS: f32 = 0.5;

/// Its particles, and how they fall.
pub fn grain_of(burst: Burst) -> (Grain, f32) {
    match burst {
        Burst::None => (Grain::Confetti, 0.6),
        Burst::Leaves => (Grain::Leaf, 0.45),
        Burst::Cogs => (Grain::Cog, 0.8),
        Burst::Shards => (Grain::Shard, 0.5),
        Burst::Sparks => (Grain::Streak, 0.0),
        Burst::Panes => (Grain::Shard, 0.9),
        Burst::Pixels => (Grain::Block, 0.3),
        Burst::Petals => (Grain::Leaf, -0.5),
        Burst::Bubbles => (Grain::Bubble, -0.6),
        Burst::Dust => (Grain::Block, 0.9),
        Burst::Laurels => (Grain::Leaf, 0.8),
        Burst::Embers => (Grain::Ember, -0.7),
        Burst::Stars | Burst::Rays => (Grain::Star, 0.0),
    }
}

pub(super) fn draw(ui: &mut Ui, lens: &Lens, flourish: &Flourish) {
    match *flourish {
        Flourish::Burst { set, at, progress } => {
            let (centre, reach) = (lens.project(at + Vec3::Y * 0.45), lens.scale_at(at) * 1.5);
            let ((grain, gravity), color) = (grain_of(set.burst), Rgba::hex(set.accent));
            if set.burst == Burst::Rays && progress > 0.0 {
                ui.rays(centre, reach * (0.8 + progress), color.alpha(1.0 - progress), progress);
            }
            if set.stars == 5 {
                ui.shockwave(centre, reach, color, progress * 1.5);
            }
            ui.spray(Spray { centre, reach, grain, color, count: 22, gravity }, progress);
        }
        Flourish::Trail { set, from, to, arc, seconds } => {
            let (grain, gravity) = grain_of(set.burst);
            for index in 0..TRAIL_GRAINS {
                let shed = index as f32 / TRAIL_GRAINS as f32;
                let life = (seconds - shed * MOVE_SECONDS) / GRAIN_SECONDS;
                if (0.0..1.0).contains(&life) {
                    let at = travel(from, to, arc, shed) + Vec3::Y * (0.15 + 0.5 * scatter(index, 0));
                    let unit = lens.scale_at(at);
                    let drift =
                        vec2(scatter(index, 1) - 0.5, scatter(index, 2) - 0.5 + gravity) * unit * 0.5 * life;
                    let color = Rgba::hex(set.accent).alpha(1.0 - life);
                    ui.grain(
                        grain,
                        lens.project(at) + drift,
                        unit * (0.1 + 0.12 * scatter(index, 3)),
                        life,
                        color,
                    );
                }
            }
        }
    }
}
