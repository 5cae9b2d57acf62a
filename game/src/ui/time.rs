//! The clock that animations read. Reading it is what keeps frames coming, so a still screen costs nothing.

use std::collections::HashMap;

use super::Ui;
use crate::effect::Pace;

/// Seconds since the app started.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Moment(f64);

impl Moment {
    /// So early that any animation from it is over.
    pub const LONG_AGO: Moment = Moment(-1e6);

    pub fn after(self, seconds: f32) -> Moment {
        Moment(self.0 + f64::from(seconds))
    }
}

struct Glide {
    from: f32,
    to: f32,
    start: Moment,
    seen: bool,
}

#[derive(Default)]
pub(super) struct Clock {
    now: Moment,
    reduced_motion: bool,
    pace: Option<Pace>,
    busy: bool,
    glides: HashMap<String, Glide>,
}

impl Clock {
    pub fn begin_pass(&mut self) {
        self.pace = None;
        self.busy = false;
        self.glides.retain(|_, glide| std::mem::take(&mut glide.seen));
    }
}

impl Ui {
    pub fn now(&self) -> Moment {
        self.clock.now
    }

    pub fn since(&self, moment: Moment) -> f32 {
        (self.clock.now.0 - moment.0) as f32
    }

    pub fn reduced_motion(&self) -> bool {
        self.clock.reduced_motion
    }

    /// How far a passing animation has run, from 0 to 1. With reduced motion it is over at once.
    pub fn progress(&mut self, start: Moment, seconds: f32) -> f32 {
        if self.reduced_motion() { 1.0 } else { self.wait(start, seconds) }
    }

    /// Like [`Ui::progress`], for a pause or a message that lasts with reduced motion too.
    pub fn wait(&mut self, start: Moment, seconds: f32) -> f32 {
        let progress = self.fraction(start, seconds);
        self.clock.busy |= progress < 1.0;
        progress
    }

    /// Like [`Ui::progress`], for a flourish that nobody has to wait for.
    pub fn flourish(&mut self, start: Moment, seconds: f32) -> f32 {
        if self.reduced_motion() { 1.0 } else { self.fraction(start, seconds) }
    }

    fn fraction(&mut self, start: Moment, seconds: f32) -> f32 {
        let elapsed = self.since(start);
        if elapsed >= seconds {
            return 1.0;
        }
        self.keep_drawing();
        (elapsed / seconds.max(f32::EPSILON)).max(0.0)
    }

    /// Seconds for a motion that never ends. It stands still with reduced motion.
    pub fn ambient(&mut self) -> f32 {
        if self.reduced_motion() {
            return 0.0;
        }
        self.keep_drawing();
        // Shaders lose precision on large times; this wraps on a whole number of turns.
        (self.clock.now.0 % (600.0 * std::f64::consts::TAU)) as f32
    }

    /// A value that follows `target` smoothly. It starts at the target when its id first appears.
    pub fn glide(&mut self, id: &str, target: f32, seconds: f32) -> f32 {
        let rest = Glide { from: target, to: target, start: Moment::LONG_AGO, seen: true };
        let (id, mut glide) = self.clock.glides.remove_entry(id).unwrap_or_else(|| (id.to_owned(), rest));
        let mut value =
            glide.to + (glide.from - glide.to) * (1.0 - ease_out(self.progress(glide.start, seconds)));
        if glide.to != target {
            glide = Glide { from: value, to: target, start: self.now(), seen: true };
            if self.progress(glide.start, seconds) >= 1.0 {
                value = target;
            }
        }
        self.clock.glides.insert(id, Glide { seen: true, ..glide });
        value
    }

    /// From 0 to 1 over `seconds`, counted from when this id began to be shown.
    pub fn entrance(&mut self, id: &str, seconds: f32) -> f32 {
        let start = self.first_shown(id);
        self.progress(start, seconds)
    }

    /// When this id began to be shown.
    pub fn first_shown(&mut self, id: &str) -> Moment {
        let fresh = Glide { from: 0.0, to: 1.0, start: self.now(), seen: true };
        let glide = self.clock.glides.entry(id.to_owned()).or_insert(fresh);
        glide.seen = true;
        glide.start
    }

    pub fn keep_drawing(&mut self) {
        self.clock.pace = Some(Pace::Animating);
    }

    /// Asks for a few frames a second, for a running clock.
    pub fn keep_ticking(&mut self) {
        self.clock.pace = self.clock.pace.max(Some(Pace::Waiting));
    }

    /// Marks that the player is waiting for something.
    pub fn busy(&mut self) {
        self.clock.busy = true;
        self.keep_ticking();
    }

    pub fn is_busy(&self) -> bool {
        self.clock.busy
    }

    pub fn pace(&self) -> Pace {
        self.clock.pace.unwrap_or(Pace::Still)
    }

    pub fn advance(&mut self, seconds: f32) {
        self.clock.now = self.clock.now.after(seconds);
        self.coast(seconds);
    }

    pub fn set_reduced_motion(&mut self, reduced: bool) {
        self.clock.reduced_motion = reduced;
    }
}

pub fn ease_out(t: f32) -> f32 {
    1.0 - (1.0 - t.clamp(0.0, 1.0)).powi(3)
}

pub fn ease_in_out(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Passes 1 and settles back, for things that pop in.
pub fn overshoot(t: f32) -> f32 {
    let left = t.clamp(0.0, 1.0) - 1.0;
    1.0 + left * left * (2.7 * left + 1.7)
}
