//! What the frame loop needs from a platform.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use glam::Vec2;

use crate::app::App;
use crate::effect::{Effect, Pace};
use crate::input::{Input, Viewport};

/// The time between frames at `Pace::Waiting`.
pub const WAITING_INTERVAL: Duration = Duration::from_millis(100);

pub trait Host {
    /// What it means when macroquad reports the window as minimised.
    const FOCUS_LOSS: FocusLoss;

    /// Seconds since some fixed moment. Unlike the date, this never jumps.
    fn clock(&self) -> f64;

    /// How far the local time is ahead of UTC just now.
    fn seconds_east(&self) -> i32;

    fn prefers_reduced_motion(&self) -> bool;

    fn surface(&mut self) -> Surface;

    /// Adds what has arrived by other ways than the window's events, which `inputs` already holds.
    /// If there is nothing at all, this may wait until the frame is due.
    fn receive(&mut self, inputs: &mut Vec<Input>);

    fn perform(&mut self, effect: Effect);

    /// Ends a frame, and arranges the next one. Even a still screen is drawn again when the day changes.
    fn finish_frame(&mut self, app: &Rc<RefCell<App>>, pace: Pace, until_midnight: Duration);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FocusLoss {
    /// The platform has no better sign that the game is out of sight.
    Hides,
    #[cfg_attr(target_os = "android", expect(dead_code, reason = "Android says when it hides the game"))]
    OnlyCancels,
}

/// What the game is drawn on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surface {
    pub pixels: (u32, u32),
    /// Physical pixels to each of the app's.
    pub density: f32,
    /// Left, top, right and bottom, in the app's pixels.
    pub insets: [f32; 4],
}

impl Surface {
    /// The window as it is now, with nothing covering it.
    pub fn of_window(density: f32) -> Surface {
        let (width, height) = macroquad::miniquad::window::screen_size();
        // A minimised window or a collapsed iframe has no size at all.
        let pixels = ((width as u32).max(1), (height as u32).max(1));
        Surface { pixels, density: if density > 0.0 { density } else { 1.0 }, insets: [0.0; 4] }
    }

    pub fn viewport(self) -> Viewport {
        let pixels = Vec2::new(self.pixels.0 as f32, self.pixels.1 as f32);
        Viewport { size: pixels / self.density, insets: self.insets }
    }
}

/// The standard library keys each of its hashers from the system's entropy.
#[cfg(not(target_arch = "wasm32"))]
pub fn random_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(0)
}

/// For platforms with a timer: in how many milliseconds the next frame is due.
#[cfg(any(target_arch = "wasm32", target_os = "android"))]
pub fn frame_delay(pace: Pace, until_midnight: Duration) -> u32 {
    match pace {
        Pace::Still => until_midnight.as_millis() as u32,
        Pace::Waiting => WAITING_INTERVAL.as_millis() as u32,
        Pace::Animating => 0,
    }
}
