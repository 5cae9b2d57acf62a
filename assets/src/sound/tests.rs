//! Measures the files that the shell is given, with none of the synthesiser's own meters.

use std::collections::HashSet;
use std::f32::consts::TAU;
use std::sync::LazyLock;

use super::Sound;

static RENDERED: LazyLock<Vec<(Sound, Vec<f32>)>> =
    LazyLock::new(|| Sound::all().map(|sound| (sound, decode(&sound.wav()))).collect());

fn decode(wav: &[u8]) -> Vec<f32> {
    let word = |at: usize| u32::from_le_bytes(wav[at..at + 4].try_into().unwrap()) as usize;
    assert_eq!((&wav[..4], &wav[8..16]), (&b"RIFF"[..], &b"WAVEfmt "[..]));
    assert_eq!((word(4), word(24), word(40)), (wav.len() - 8, 44_100, wav.len() - 44));
    wav[44..].chunks(2).map(|pair| f32::from(i16::from_le_bytes([pair[0], pair[1]])) / 32_768.0).collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |most, sample| most.max(sample.abs()))
}

/// Of the loudest tenth of a second.
fn decibels(samples: &[f32]) -> f32 {
    let energy = |start: usize| samples[start..].iter().take(4410).map(|sample| sample * sample).sum::<f32>();
    10.0 * ((0..samples.len()).step_by(220).map(energy).fold(0.0, f32::max) / 4410.0).log10()
}

fn strongest_pitch(samples: &[f32]) -> u32 {
    let strength = |hertz: &u32| {
        let turn = |index: usize| TAU * *hertz as f32 * index as f32 / 44_100.0;
        let sum = |wave: fn(f32) -> f32| (0..2000).map(|i| samples[i] * wave(turn(i))).sum::<f32>();
        (sum(f32::sin).hypot(sum(f32::cos)) * 1000.0) as u32
    };
    (300..2000).step_by(10).max_by_key(strength).unwrap()
}

#[test]
fn any_three_sounds_can_peak_together_without_clipping() {
    for (sound, samples) in RENDERED.iter() {
        assert!(peak(samples) * 3.0 < 1.0, "{sound:?} peaks at {}", peak(samples));
    }
}

#[test]
fn sounds_start_and_end_in_silence_and_carry_no_offset() {
    for (sound, samples) in RENDERED.iter() {
        assert_eq!((samples[0], samples[samples.len() - 1]), (0.0, 0.0), "{sound:?}");
        assert!(peak(&samples[..4]) < 0.002, "{sound:?} clicks in");
        assert!(peak(&samples[samples.len() - 220..]) < 0.0005, "{sound:?} clicks out");
        assert!((samples.iter().sum::<f32>() / samples.len() as f32).abs() < 0.0005, "{sound:?}");
    }
}

#[test]
fn each_sound_is_as_loud_as_the_others_of_its_kind() {
    for (sound, samples) in RENDERED.iter() {
        let measured = decibels(samples);
        println!("{sound:?}\t{measured:.1} dB\tpeak {:.2}\t{} ms", peak(samples), samples.len() * 10 / 441);
        assert!((measured - sound.loudness()).abs() < 2.0, "{sound:?} is at {measured} dB");
    }
}

#[test]
fn sounds_that_answer_input_are_heard_within_five_milliseconds() {
    for (sound, samples) in RENDERED.iter().filter(|(sound, _)| !matches!(sound, Sound::Riser(_))) {
        let swells = matches!(sound, Sound::Wake | Sound::Nebula | Sound::SunKing | Sound::Gate);
        assert!(swells || peak(&samples[..220]) > 0.03, "{sound:?} lags");
    }
}

#[test]
fn a_streak_climbs() {
    let pitch = |step| strongest_pitch(&decode(&Sound::Streak(step).wav()));
    let pitches: Vec<u32> = (0..Sound::STREAK_STEPS).map(pitch).collect();
    assert!(pitches.is_sorted_by(|lower, higher| lower < higher), "{pitches:?}");
    assert_eq!(Sound::Streak(200).wav(), Sound::Streak(Sound::STREAK_STEPS - 1).wav());
}

#[test]
fn no_two_sounds_are_alike_and_every_five_star_set_has_one() {
    let distinct: HashSet<Vec<u32>> =
        RENDERED.iter().map(|(_, samples)| samples.iter().map(|s| s.to_bits()).collect()).collect();
    assert_eq!(distinct.len(), RENDERED.len());
    for set in crate::sets::SETS {
        assert_eq!(Sound::signature(set.id).is_some(), set.stars == 5, "{}", set.id);
    }
}
