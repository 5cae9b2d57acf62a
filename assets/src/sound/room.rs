//! The small room that every sound is heard in.

use super::track::count;

/// In samples. They share no factor, so their echoes never pile up into a ring.
const WALLS: [usize; 4] = [1087, 1283, 1511, 1777];
const DIFFUSERS: [usize; 2] = [223, 557];
const REFLECTION: f32 = 0.62;
/// How much of the treble each reflection keeps.
const BRIGHTNESS: f32 = 0.45;
const WET: f32 = 0.055;
const TAIL_SECONDS: f32 = 0.4;

/// Schroeder's reverberator: parallel echoes, smeared by all-pass filters.
pub fn around(mut dry: Vec<f32>) -> Vec<f32> {
    dry.resize(dry.len() + count(TAIL_SECONDS), 0.0);
    let mut wet = vec![0.0; dry.len()];
    for delay in WALLS {
        let mut line = vec![0.0; delay];
        let mut dulled = 0.0;
        for ((input, output), slot) in dry.iter().zip(&mut wet).zip((0..delay).cycle()) {
            *output += line[slot];
            dulled += (line[slot] - dulled) * BRIGHTNESS;
            line[slot] = input + dulled * REFLECTION;
        }
    }
    for delay in DIFFUSERS {
        let mut line = vec![0.0; delay];
        for (sample, slot) in wet.iter_mut().zip((0..delay).cycle()) {
            let fed = *sample + line[slot] * 0.5;
            *sample = line[slot] - fed * 0.5;
            line[slot] = fed;
        }
    }
    dry.iter().zip(wet).map(|(dry, wet)| dry + wet * WET).collect()
}
