//! Brings a performance to its loudness, gives it clean ends and packs it as a file.

use super::track::{RATE, count};

/// Just under a third of full scale, so that any three sounds can peak together without clipping.
const CEILING: f32 = 0.33;
/// Peaks above this are rounded off toward the ceiling.
const KNEE: f32 = 0.24;
/// The tail is cut once it stays 60 dB under full scale.
const SILENCE: f32 = 0.001;
/// About the time over which the ear sums a short sound.
const LOUDNESS_WINDOW: f32 = 0.1;
const FADE_IN: f32 = 0.0005;
const FADE_OUT: f32 = 0.02;

pub fn finish(mut samples: Vec<f32>, decibels: f32) -> Vec<f32> {
    high_pass(&mut samples, 30.0);
    let gain = 10f32.powf(decibels / 20.0) / loudness(&samples);
    for sample in &mut samples {
        *sample = limit(*sample * gain);
    }
    let audible = samples.iter().rposition(|sample| sample.abs() > SILENCE).unwrap_or(0);
    samples.truncate(audible + count(FADE_OUT));
    fade(samples.iter_mut(), FADE_IN);
    fade(samples.iter_mut().rev(), FADE_OUT);
    samples
}

/// The root mean square of the loudest window, without the bass that ears and phones make little of.
fn loudness(samples: &[f32]) -> f32 {
    let mut heard = samples.to_vec();
    high_pass(&mut heard, 100.0);
    let window = count(LOUDNESS_WINDOW);
    let (mut energy, mut most) = (0.0, 0.0f32);
    for (index, sample) in heard.iter().enumerate() {
        energy += sample * sample - index.checked_sub(window).map_or(0.0, |old| heard[old] * heard[old]);
        most = most.max(energy);
    }
    (most / window as f32).sqrt()
}

fn high_pass(samples: &mut [f32], hertz: f32) {
    let mut low = 0.0;
    for sample in samples {
        low += (*sample - low) * std::f32::consts::TAU * hertz / RATE;
        *sample -= low;
    }
}

fn limit(sample: f32) -> f32 {
    let excess = sample.abs() - KNEE;
    if excess <= 0.0 {
        return sample;
    }
    let room = CEILING - KNEE;
    (KNEE + room * (excess / room).tanh()).copysign(sample)
}

fn fade<'a>(from_silence: impl Iterator<Item = &'a mut f32>, seconds: f32) {
    let length = count(seconds);
    for (index, sample) in from_silence.take(length).enumerate() {
        *sample *= index as f32 / length as f32;
    }
}

pub fn wav(samples: &[f32]) -> Vec<u8> {
    const PCM: u16 = 1;
    const CHANNELS: u16 = 1;
    const SAMPLE_BYTES: u16 = 2;
    let data_bytes = samples.len() as u32 * u32::from(SAMPLE_BYTES);
    let mut file = [
        b"RIFF".as_slice(),
        &(36 + data_bytes).to_le_bytes(),
        b"WAVEfmt ",
        &16u32.to_le_bytes(),
        &PCM.to_le_bytes(),
        &CHANNELS.to_le_bytes(),
        &(RATE as u32).to_le_bytes(),
        &(RATE as u32 * u32::from(SAMPLE_BYTES)).to_le_bytes(),
        &SAMPLE_BYTES.to_le_bytes(),
        &(8 * SAMPLE_BYTES).to_le_bytes(),
        b"data",
        &data_bytes.to_le_bytes(),
    ]
    .concat();
    file.extend(samples.iter().flat_map(|sample| ((sample * f32::from(i16::MAX)) as i16).to_le_bytes()));
    file
}
