//! The music, made two bars at a time. Each phrase rings on under the next, so there is no seam to hide.

#[cfg(test)]
mod tests;
mod tunes;

pub use tunes::TUNES;

use super::instruments::Voice;
use super::room;
use super::track::{Envelope, Track};

const BARS_A_PHRASE: usize = 2;
/// Well under the sound effects.
const LEVEL: f32 = 0.05;
/// The player has to think this long before the music thins.
pub const THINKING_SECONDS: f32 = 5.0;

#[derive(Debug, PartialEq, Eq)]
pub struct Tune {
    /// Names it in saves.
    pub id: &'static str,
    /// Semitones from D.
    key: i8,
    beats_a_minute: u8,
    /// For the melody, and for the broken chords under it.
    voices: [Voice; 2],
    /// Each is a chord's degree, a colon, and a degree or a rest for each half beat.
    bars: &'static str,
}

/// What should be playing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub tune: &'static Tune,
    pub is_thinking: bool,
    /// From 0 to 1.
    pub volume: f32,
}

/// The tune with this id, or else home's.
pub fn named(id: &str) -> &'static Tune {
    TUNES.iter().find(|tune| tune.id == id).unwrap_or(&TUNES[0])
}

impl Tune {
    /// From the start of one phrase to that of the next.
    pub fn phrase_seconds(&self) -> f32 {
        (BARS_A_PHRASE * self.bar(0).1.len()) as f32 * self.half_beat()
    }

    /// The samples of the phrase with this number, which last longer than [`Tune::phrase_seconds`].
    ///
    /// Each time through the tune is arranged in the next of four ways, and the broken chords are never the same twice running.
    pub fn phrase(&self, number: u32, is_thin: bool) -> Vec<f32> {
        let mut track = Track::default();
        (0..number % 61).for_each(|_| _ = track.chance());
        for offset in 0..BARS_A_PHRASE {
            let index = number as usize * BARS_A_PHRASE + offset;
            let start = offset as f32 * self.phrase_seconds() / BARS_A_PHRASE as f32;
            self.play_bar(&mut track, start, index, is_thin);
        }
        room::around(track.samples)
    }

    fn play_bar(&self, track: &mut Track, start: f32, index: usize, is_thin: bool) {
        let ((root, melody), [lead, second]) = (self.bar(index), self.voices);
        let (round, length) = (index / 8 % 4, melody.len() as f32 * self.half_beat());
        let chord = [root, root + 2, root + 4].map(|degree| (degree - 1) % 7 + 1);
        track.voice(
            Voice::Harp,
            start,
            self.hertz(root) / if self.key == 0 { 4.0 } else { 2.0 },
            LEVEL * 0.8,
        );
        for degree in chord {
            track.partial(
                Envelope::swelling(start, LEVEL * 0.16, length * 0.35, length * 0.2),
                self.hertz(degree),
            );
        }
        for (slot, sign) in melody.bytes().enumerate() {
            let (at, touch) = (start + slot as f32 * self.half_beat(), LEVEL * (0.85 + 0.3 * track.chance()));
            let (note, tone) =
                (sign.is_ascii_digit().then(|| sign - b'0'), chord[(track.chance() * 3.0) as usize % 3]);
            match (note, round) {
                (Some(degree), _) if is_thin && slot == 0 => {
                    track.voice(second, at, self.hertz(degree), touch * 0.5)
                }
                _ if is_thin => {}
                (Some(degree), 0) => track.voice(lead, at, self.hertz(degree), touch),
                (Some(degree), 1) if slot % 4 == 0 => {
                    track.voice(Voice::Bell, at, self.hertz(degree) * 2.0, touch * 0.5)
                }
                (Some(degree), 2) => {
                    track.voice(lead, at, self.hertz(degree), touch * 0.8);
                    track.voice(second, at, self.hertz(degree) * 2.0, touch * 0.25);
                }
                _ if track.chance() < [0.3, 0.75, 0.45, 0.4][round] => {
                    track.voice(second, at, self.hertz(tone), touch * 0.36)
                }
                _ => {}
            }
        }
    }

    fn bar(&self, index: usize) -> (u8, &'static str) {
        let bar = self.bars.split(' ').nth(index % 8).expect("a test counts the bars");
        (bar.as_bytes()[0] - b'0', &bar[2..])
    }

    fn half_beat(&self) -> f32 {
        30.0 / f32::from(self.beats_a_minute)
    }

    /// Of a degree of its major scale, from 1.
    fn hertz(&self, degree: u8) -> f32 {
        let semitones = [0, 2, 4, 5, 7, 9, 11, 12, 14][usize::from(degree - 1)] + self.key;
        293.66 * (f32::from(semitones) / 12.0).exp2()
    }
}
