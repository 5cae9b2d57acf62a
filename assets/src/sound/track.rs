//! A buffer of audio, and the three raw voices that every instrument is made of.

use std::f32::consts::{PI, TAU};
use std::ops::Range;

pub const RATE: f32 = 44_100.0;

/// A decaying voice is cut after this many time constants, 60 dB down.
const LIFETIMES: f32 = 7.0;

#[derive(Default)]
pub struct Track {
    pub samples: Vec<f32>,
    noise: u32,
}

/// When a voice sounds and how strongly. Times are in seconds.
#[derive(Clone, Copy)]
pub struct Envelope {
    pub start: f32,
    pub gain: f32,
    pub attack: f32,
    /// The time in which it falls to 1/e, once the attack is over.
    pub decay: f32,
}

impl Envelope {
    pub fn struck(start: f32, gain: f32, decay: f32) -> Self {
        Self { start, gain, attack: 0.001, decay }
    }

    pub fn swelling(start: f32, gain: f32, attack: f32, decay: f32) -> Self {
        Self { start, gain, attack, decay }
    }
}

impl Track {
    /// A steady sine.
    pub fn partial(&mut self, envelope: Envelope, hertz: f32) {
        if hertz > 14_000.0 {
            return;
        }
        // Turning a point round a circle is much cheaper than a sine per sample.
        let (sin, cos) = (TAU * hertz / RATE).sin_cos();
        let (mut x, mut y) = (1.0, 0.0);
        self.add(envelope, || {
            (x, y) = (x * cos - y * sin, x * sin + y * cos);
            y
        });
    }

    /// A sine whose pitch slides over the voice's life.
    pub fn glide(&mut self, envelope: Envelope, hertz: Range<f32>) {
        let mut pitch = sweep(envelope, hertz);
        let mut phase = 0.0;
        self.add(envelope, || {
            phase = (phase + TAU * pitch() / RATE) % TAU;
            phase.sin()
        });
    }

    /// A band of noise whose centre slides. A higher `focus` narrows it toward a whistle.
    pub fn hiss(&mut self, envelope: Envelope, hertz: Range<f32>, focus: f32) {
        let mut centre = sweep(envelope, hertz);
        let mut state = self.noise;
        let (mut low, mut band) = (0.0, 0.0);
        self.add(envelope, || {
            let tuning = (2.0 * PI * centre() / RATE).min(0.9);
            low += tuning * band;
            band += tuning * (next_noise(&mut state) - low - band / focus);
            band
        });
        self.noise = state;
    }

    /// From 0 to 1, and the same on every run.
    pub fn chance(&mut self) -> f32 {
        next_noise(&mut self.noise) * 0.5 + 0.5
    }

    fn add(&mut self, envelope: Envelope, mut voice: impl FnMut() -> f32) {
        let start = count(envelope.start);
        let attack = count(envelope.attack).max(1);
        let end = start + attack + count(envelope.decay * LIFETIMES);
        if self.samples.len() < end {
            self.samples.resize(end, 0.0);
        }
        let (rising, falling) = self.samples[start..end].split_at_mut(attack);
        for (index, sample) in rising.iter_mut().enumerate() {
            let progress = index as f32 / attack as f32;
            *sample += voice() * envelope.gain * progress * progress;
        }
        let fall = (-1.0 / (envelope.decay * RATE)).exp();
        let mut level = envelope.gain;
        for sample in falling {
            *sample += voice() * level;
            level *= fall;
        }
    }
}

/// How many samples fill that time.
pub fn count(seconds: f32) -> usize {
    (seconds * RATE) as usize
}

/// Slides evenly in pitch for as long as the voice is plainly heard, and then holds.
fn sweep(envelope: Envelope, hertz: Range<f32>) -> impl FnMut() -> f32 {
    let steps = (envelope.attack + 2.0 * envelope.decay) * RATE;
    let ratio = (hertz.end / hertz.start).powf(steps.recip());
    let (lowest, highest) = (hertz.start.min(hertz.end), hertz.start.max(hertz.end));
    let mut now = hertz.start;
    move || {
        now = (now * ratio).clamp(lowest, highest);
        now
    }
}

fn next_noise(state: &mut u32) -> f32 {
    *state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
    *state as i32 as f32 / i32::MAX as f32
}
