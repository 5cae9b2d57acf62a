//! A character in 3D, and the little life that it has.

use std::f32::consts::PI;

use assets::cast::Look;
use assets::sculpt::Mood;
use glam::{Mat4, Vec3, vec3};

use super::{Ui, ease_out, theme};
use crate::scene::{Angle, Lens, Puppet, Rect, Rgba, Stage};

const GESTURE_SECONDS: f32 = 0.9;
/// After the last blink it keeps still, so that frames can stop.
const BLINKS: [f32; 2] = [1.5, 3.2];
const BLINK_SECONDS: f32 = 0.2;

/// What a character is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Waits,
    Thinks,
    Winces,
    Cheers,
    Bows,
}

impl Ui {
    /// It acts afresh whenever the act or the `beat` changes.
    pub fn puppet(&mut self, look: &'static Look, act: Act, beat: usize) -> Puppet {
        let start = self.first_shown(&format!("{} {act:?} {beat}", look.id));
        let age = self.since(start);
        let done = if act == Act::Waits { 1.0 } else { self.flourish(start, GESTURE_SECONDS) };
        let is_lively = !self.reduced_motion() && age < BLINKS[1] + BLINK_SECONDS;
        if is_lively {
            self.keep_ticking();
        }
        let blinks = is_lively && BLINKS.iter().any(|&at| (at..at + BLINK_SECONDS).contains(&age));
        // Each sways to its own side, and by its own amount.
        let manner = (look.colours[1] % 7) as f32 / 3.0 - 1.0;
        let (swell, fading) = ((done * PI).sin(), 1.0 - done);
        let (mood, nod, roll, hop) = match act {
            Act::Waits => (Mood::Calm, 0.0, 0.03 * manner, 0.0),
            Act::Thinks => (Mood::Thinking, 0.2 * ease_out(2.0 * done), 0.14 * manner * ease_out(done), 0.0),
            Act::Winces => (Mood::Wincing, -0.2 * swell, 0.16 * fading * (done * 22.0).sin(), 0.0),
            Act::Cheers => (Mood::Glad, -0.06, 0.1 * manner * swell, 0.14 * (done * 2.0 * PI).sin().abs()),
            Act::Bows => (Mood::Glad, 0.6 * swell, 0.0, 0.0),
        };
        let transform =
            Mat4::from_translation(Vec3::Y * hop) * Mat4::from_rotation_z(roll) * Mat4::from_rotation_x(nod);
        Puppet { look, mood: if blinks && mood != Mood::Wincing { Mood::Blinking } else { mood }, transform }
    }

    /// It stands on the foot of `rect`, and turns a little to the right.
    pub fn character(&mut self, rect: Rect, look: &'static Look, act: Act, beat: usize) {
        if self.shows(rect) {
            let puppet = self.puppet(look, act, beat);
            self.shadow(
                Rect::around(rect.at(0.5, 0.95), rect.h * 0.55, 6.0),
                3.0,
                6.0,
                Rgba::BLACK.alpha(0.55),
            );
            self.frame_puppet(rect, rect.inset(-rect.h * 0.3), puppet, 0.0);
        }
    }

    /// Head and shoulders, on a tile of its own colour.
    pub fn face(&mut self, rect: Rect, look: &'static Look, mood: Mood) {
        if self.shows(rect) {
            let light = Rgba::hex(look.colours[2]);
            self.gradient(
                rect,
                rect.h * 0.28,
                theme::RAISED.mix(light, 0.42),
                theme::RAISED.mix(light, 0.12),
            );
            self.frame_puppet(
                rect.inset(2.0),
                rect.inset(1.0),
                Puppet { look, mood, transform: Mat4::IDENTITY },
                0.3,
            );
            self.outline(rect, rect.h * 0.28, 1.0, light.alpha(0.6));
        }
    }

    fn frame_puppet(&mut self, rect: Rect, clip: Rect, puppet: Puppet, from_height: f32) {
        let subject = [vec3(-0.42, from_height - 0.05, 0.0), vec3(0.42, 0.6, 0.0), vec3(0.0, 1.34, 0.0)];
        let lens = Lens::fit(rect, Angle { yaw: -0.25, pitch: 0.14 }, &subject);
        let mut stage = Stage::new(clip, lens.camera(self.window()));
        stage.puppets.push(puppet);
        self.stage(stage);
    }
}
