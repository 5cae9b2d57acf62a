//! Particles. Each is a pure function of its number and the effect's progress, so none needs any state.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::{Ui, ease_out, icon};
use crate::scene::{Blend, Rect, Rgba, RoundedBox, Shape};

/// What each particle looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grain {
    Ember,
    Star,
    Shard,
    Leaf,
    Cog,
    Streak,
    Confetti,
    Block,
    Bubble,
}

#[derive(Clone, Copy, Debug)]
pub struct Spray {
    pub centre: Vec2,
    /// How far the fastest particle flies.
    pub reach: f32,
    pub grain: Grain,
    pub color: Rgba,
    pub count: u32,
    /// How far particles have fallen by the end, as a share of the reach. Negative ones rise.
    pub gravity: f32,
}

/// A fixed, random-looking number from 0 to 1 for each particle and purpose.
pub fn scatter(index: u32, purpose: u32) -> f32 {
    let mut bits = index.wrapping_mul(0x9E37_79B9) ^ purpose.wrapping_add(1).wrapping_mul(0x85EB_CA6B);
    for _ in 0..2 {
        bits = (bits ^ (bits >> 15)).wrapping_mul(0x2C1B_3C6D);
    }
    (bits >> 8) as f32 / (1 << 24) as f32
}

impl Ui {
    /// Particles thrown from a point, at `progress` from 0 to 1.
    pub fn spray(&mut self, spray: Spray, progress: f32) {
        if progress <= 0.0 || progress >= 1.0 {
            return;
        }
        self.glow(spray.centre, spray.reach, spray.color.alpha(0.8 * (1.0 - progress).powi(4)));
        for index in 0..spray.count {
            let life = progress / (0.6 + 0.4 * scatter(index, 0));
            let heading = Vec2::from_angle((index as f32 + scatter(index, 1)) / spray.count as f32 * TAU);
            let flown = heading * (0.3 + 0.7 * scatter(index, 2)) * ease_out(life);
            let at = spray.centre + (flown + vec2(0.0, spray.gravity * life * life)) * spray.reach;
            let size = spray.reach.sqrt() * (0.7 + 0.8 * scatter(index, 3)) * (1.0 - 0.5 * life);
            let color =
                spray.color.mix(Rgba::WHITE, 0.55 * scatter(index, 4)).alpha((3.0 - 3.0 * life).min(1.0));
            let angle = heading.to_angle()
                + if spray.grain == Grain::Streak { 0.0 } else { life * 9.0 * (scatter(index, 5) - 0.5) };
            if life < 1.0 {
                self.grain(spray.grain, at, size, angle, color);
            }
        }
    }

    pub fn grain(&mut self, grain: Grain, at: Vec2, size: f32, angle: f32, color: Rgba) {
        let slab = |w: f32, h: f32, radius: f32| {
            Shape::Box(RoundedBox {
                angle,
                ..RoundedBox::new(Rect::around(at, size * w, size * h), size * radius, color)
            })
        };
        let turned = |x: f32, y: f32| at + Vec2::from_angle(angle).rotate(vec2(x, y) * size);
        match grain {
            Grain::Ember => {
                self.glow(at, size * 1.6, color);
                self.disc(at, size * 0.22, color.mix(Rgba::WHITE.alpha(color.a), 0.5));
            }
            Grain::Star => {
                self.glow(at, size * 1.3, color.alpha(0.7));
                self.moving_icon(at, 24.0, icon::SPARKLE, color, (size / 16.0, angle * 0.2));
            }
            Grain::Shard => self.polygon(
                [turned(0.9, 0.0), turned(-0.1, 0.32), turned(-0.6, 0.0), turned(0.1, -0.26)],
                color,
            ),
            Grain::Block => self.fill(Rect::around(at, size * 0.7, size * 0.7), 0.0, color),
            Grain::Bubble => self.ring(at, size * 0.55, 1.5, color),
            Grain::Leaf => self.shape(slab(1.1, 0.5, 0.25)),
            Grain::Cog => self.moving_icon(at, 24.0, icon::SETTINGS, color, (size / 14.0, angle)),
            Grain::Streak => {
                self.glow(at, size * 1.4, color.alpha(0.6));
                self.shape(slab(2.0, 0.22, 0.11));
            }
            Grain::Confetti => self.shape(slab(0.6, 0.4 * (angle * 3.0).cos().abs() + 0.08, 0.05)),
        }
    }

    /// A ring of light that spreads and fades.
    pub fn shockwave(&mut self, centre: Vec2, reach: f32, color: Rgba, progress: f32) {
        if progress > 0.0 && progress < 1.0 {
            let radius = reach * ease_out(progress);
            let ring = RoundedBox::new(
                Rect::around(centre, radius * 2.0, radius * 2.0),
                radius,
                color.alpha(1.0 - progress),
            );
            self.shape(Shape::Box(RoundedBox {
                stroke: reach * 0.04 * (1.0 - progress) + 1.0,
                blur: 2.0,
                blend: Blend::Add,
                ..ring
            }));
        }
    }

    /// Beams that fan out behind something precious.
    pub fn rays(&mut self, centre: Vec2, reach: f32, color: Rgba, turn: f32) {
        const BEAMS: u32 = 13;
        for beam in 0..BEAMS {
            let angle = turn + (beam as f32 + 0.7 * scatter(beam, 6)) / BEAMS as f32 * TAU;
            let length = reach * (0.7 + 0.5 * scatter(beam, 7));
            let middle = centre + Vec2::from_angle(angle) * length * 0.42;
            let rect = Rect::around(middle, length * 1.2, reach * (0.04 + 0.13 * scatter(beam, 8)));
            self.shape(Shape::Glow { rect, angle, color, spread: 0.0, blend: Blend::Add });
        }
    }

    /// Specks of light that drift up through `rect`.
    pub fn motes(&mut self, rect: Rect, count: u32, color: Rgba, seconds: f32) {
        for index in 0..count {
            let rise = (scatter(index, 9) + seconds * (0.02 + 0.05 * scatter(index, 10))).fract();
            let at = rect.at(scatter(index, 11) + 0.015 * (seconds + index as f32).sin(), 1.0 - rise);
            let fade = (rise * (1.0 - rise) * 4.0) * (0.3 + 0.7 * scatter(index, 12));
            self.grain(
                if index % 4 == 0 { Grain::Star } else { Grain::Ember },
                at,
                3.0 + 4.0 * scatter(index, 13),
                0.0,
                color.alpha(fade),
            );
        }
    }
}
