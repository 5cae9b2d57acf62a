//! The few instruments that play every sound.

use std::ops::Range;

use super::track::{Envelope, Track};

/// A mode of vibration: its pitch, strength and decay, each relative to the fundamental's.
type Mode = (f32, f32, f32);

const WOOD: [Mode; 5] =
    [(1.0, 1.0, 1.0), (1.59, 0.7, 0.7), (2.31, 0.55, 0.5), (3.43, 0.35, 0.32), (5.1, 0.2, 0.2)];
const BAR: [Mode; 3] = [(1.0, 1.0, 1.0), (3.98, 0.3, 0.22), (9.2, 0.08, 0.07)];
/// The fundamental has a twin just off pitch, whose slow beating makes the shimmer.
const BELL: [Mode; 6] = [
    (1.0, 0.8, 1.0),
    (1.003, 0.3, 0.9),
    (2.0, 0.36, 0.55),
    (3.01, 0.16, 0.32),
    (4.17, 0.11, 0.16),
    (5.43, 0.06, 0.09),
];

const STRING: [Mode; 4] = [(1.0, 1.0, 1.0), (2.0, 0.45, 0.6), (3.0, 0.2, 0.35), (4.0, 0.08, 0.2)];
const PIPE: [Mode; 3] = [(1.0, 1.0, 1.0), (2.0, 0.18, 0.9), (3.0, 0.07, 0.7)];

/// An instrument of the music.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    Marimba,
    Bell,
    Harp,
    Flute,
}

/// The pitch of a degree of D major pentatonic. 0 is the D above middle C, and five make an octave.
/// No two notes of this scale clash, so sounds can overlap in any way.
pub fn note(degree: i32) -> f32 {
    let semitones = [0, 2, 4, 7, 9][degree.rem_euclid(5) as usize] + 12 * degree.div_euclid(5);
    293.66 * (semitones as f32 / 12.0).exp2()
}

impl Track {
    /// A weighted piece set down: its own modes, the board's thump and the click of contact.
    pub fn knock(&mut self, at: f32, hertz: f32, gain: f32) {
        self.strike(&WOOD, Envelope::struck(at, gain, 0.019), hertz);
        self.partial(Envelope::struck(at, gain * 0.7, 0.032), hertz * 0.43);
        self.hiss(Envelope::struck(at, gain * 0.9, 0.004), hertz * 5.0..hertz * 3.0, 1.2);
    }

    /// A small, dry piece of wood.
    pub fn tick(&mut self, at: f32, hertz: f32, gain: f32) {
        self.strike(&WOOD[..3], Envelope::struck(at, gain, 0.011), hertz);
    }

    pub fn voice(&mut self, voice: Voice, at: f32, hertz: f32, gain: f32) {
        match voice {
            Voice::Marimba => self.strike(&BAR, Envelope::swelling(at, gain, 0.003, 0.26), hertz),
            Voice::Bell => self.strike(&BELL[..4], Envelope::swelling(at, gain * 0.7, 0.003, 0.42), hertz),
            Voice::Harp => self.strike(&STRING, Envelope::swelling(at, gain * 0.75, 0.005, 0.38), hertz),
            Voice::Flute => self.strike(&PIPE, Envelope::swelling(at, gain * 0.75, 0.07, 0.36), hertz),
        }
    }

    pub fn marimba(&mut self, at: f32, degree: i32, gain: f32, ring: f32) {
        self.strike(&BAR, Envelope::struck(at, gain, ring), note(degree));
    }

    pub fn bell(&mut self, at: f32, degree: i32, gain: f32, ring: f32) {
        self.strike(&BELL, Envelope::struck(at, gain, ring), note(degree));
    }

    /// Bells one after another; the last rings twice as long.
    pub fn peal(&mut self, at: f32, gap: f32, degrees: &[i32], gain: f32, ring: f32) {
        for (index, &degree) in degrees.iter().enumerate() {
            let ring = if index + 1 == degrees.len() { ring * 2.0 } else { ring };
            self.bell(at + gap * index as f32, degree, gain, ring);
        }
    }

    /// A soft chord, like distant horns.
    pub fn pad(&mut self, envelope: Envelope, degrees: &[i32]) {
        for &degree in degrees {
            for (ratio, strength) in [(0.998, 0.6), (1.002, 0.4), (2.0, 0.3), (3.0, 0.12)] {
                self.partial(Envelope { gain: envelope.gain * strength, ..envelope }, note(degree) * ratio);
            }
        }
    }

    pub fn drum(&mut self, at: f32, hertz: f32, gain: f32, ring: f32) {
        self.glide(Envelope::struck(at, gain, ring), hertz * 1.7..hertz);
    }

    /// Splinters, embers or chain links, dying away over the span.
    pub fn crackle(&mut self, span: Range<f32>, grains: u8, hertz: f32, gain: f32) {
        for grain in 0..grains {
            let progress = (f32::from(grain) + self.chance()) / f32::from(grains);
            let pitch = hertz * (0.6 + self.chance());
            let at = span.start + (span.end - span.start) * progress;
            self.hiss(Envelope::struck(at, gain * (1.0 - 0.7 * progress), 0.004), pitch..pitch, 3.0);
        }
    }

    /// High notes scattered over the span.
    pub fn sparkle(&mut self, span: Range<f32>, grains: u8, gain: f32) {
        for grain in 0..grains {
            let progress = (f32::from(grain) + self.chance() * 0.6) / f32::from(grains);
            let degree = 13 + (self.chance() * 7.0) as i32;
            let at = span.start + (span.end - span.start) * progress;
            self.partial(Envelope::struck(at, gain * (1.0 - 0.75 * progress), 0.07), note(degree));
        }
    }

    fn strike(&mut self, modes: &[Mode], envelope: Envelope, hertz: f32) {
        for &(ratio, strength, decay) in modes {
            let mode = Envelope { gain: envelope.gain * strength, decay: envelope.decay * decay, ..envelope };
            self.partial(mode, hertz * ratio);
        }
    }
}
