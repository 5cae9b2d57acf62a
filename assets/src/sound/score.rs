//! What each sound plays.

use gacha::Rarity;

use super::Sound;
use super::instruments::note;
use super::room;
use super::track::{Envelope, Track};

const KNOCK_PITCHES: [f32; Sound::KNOCKS as usize] = [470.0, 440.0, 496.0, 455.0];

pub fn perform(sound: Sound) -> Vec<f32> {
    let mut track = Track::default();
    play(sound, &mut track);
    room::around(track.samples)
}

fn play(sound: Sound, track: &mut Track) {
    match sound {
        Sound::Tap => track.tick(0.0, note(8), 1.0),
        Sound::Select => track.marimba(0.0, 5, 1.0, 0.028),
        Sound::Count => track.marimba(0.0, 10, 1.0, 0.014),
        Sound::Knock(variant) => track.knock(0.0, KNOCK_PITCHES[usize::from(variant)], 1.0),
        Sound::Step => track.knock(0.0, 620.0, 1.0),
        Sound::Capture => capture(track),
        Sound::Castle => castle(track),
        Sound::Check => track.peal(0.0, 0.07, &[9, 6], 1.0, 0.06),
        Sound::Promote => flourish(track, &[3, 5, 7, 8, 10], 0.055),
        Sound::Refuse => phrase(track, &[-1, -2], 0.085, 0.04),
        Sound::LowTime => phrase(track, &[9, 9, 9], 0.13, 0.03),
        Sound::Win => win(track),
        Sound::Loss => ending(track, &[4, 2, 1, -1], &[-6, -3]),
        Sound::Draw => ending(track, &[3, 1, 3], &[-5, -2]),
        Sound::Streak(step) => streak(track, i32::from(step)),
        Sound::Penalty => penalty(track),
        Sound::Star(star) => track.peal(0.0, 0.02, &[[5, 7, 8, 10, 12][usize::from(star)]], 1.0, 0.09),
        Sound::Gem => track.peal(0.0, 0.045, &[13, 15], 1.0, 0.035),
        Sound::Equip => equip(track),
        Sound::Riser(rarity) => riser(track, rarity),
        Sound::Chime(rarity) => chime(track, rarity),
        Sound::Magma => magma(track),
        Sound::Nebula => nebula(track),
        Sound::SunKing => sun_king(track),
        Sound::Tide => tide(track),
        Sound::Wake => wake(track),
        Sound::Key => flourish(track, &[10, 13, 12], 0.06),
        Sound::Gate => gate(track),
        Sound::Hurt => hurt(track),
        Sound::Boon => flourish(track, &[5, 8, 7, 10], 0.08),
    }
}

fn phrase(track: &mut Track, degrees: &[i32], gap: f32, ring: f32) {
    for (index, &degree) in degrees.iter().enumerate() {
        track.marimba(gap * index as f32, degree, 1.0, ring);
    }
}

fn flourish(track: &mut Track, degrees: &[i32], gap: f32) {
    let length = gap * degrees.len() as f32;
    track.peal(0.0, gap, degrees, 1.0, 0.09);
    track.sparkle(length..length + 0.3, 5, 0.2);
}

fn capture(track: &mut Track) {
    track.knock(0.0, 720.0, 0.7);
    track.crackle(0.004..0.09, 8, 2300.0, 1.0);
    track.knock(0.036, 390.0, 1.0);
    track.drum(0.036, 105.0, 0.5, 0.04);
}

fn castle(track: &mut Track) {
    track.knock(0.0, 425.0, 1.0);
    track.knock(0.115, 510.0, 0.9);
}

fn win(track: &mut Track) {
    phrase(track, &[0, 2, 3, 5], 0.11, 0.1);
    track.peal(0.0, 0.11, &[5, 7, 8], 0.5, 0.08);
    track.peal(0.44, 0.018, &[5, 8, 10], 0.7, 0.17);
    track.pad(Envelope::swelling(0.36, 0.3, 0.12, 0.3), &[-5, 0, 2, 3]);
    track.sparkle(0.5..1.2, 8, 0.16);
}

/// Gentle, because the players who hear it most are the ones whom the game wants to keep.
fn ending(track: &mut Track, tune: &[i32], chord: &[i32]) {
    phrase(track, tune, 0.17, 0.15);
    track.pad(Envelope::swelling(0.17 * (tune.len() - 2) as f32, 0.3, 0.2, 0.24), chord);
}

fn streak(track: &mut Track, step: i32) {
    track.marimba(0.0, 3 + step, 1.0, 0.09);
    track.bell(0.012, 8 + step, 0.25 + 0.04 * step as f32, 0.11);
}

fn penalty(track: &mut Track) {
    track.glide(Envelope::struck(0.0, 1.0, 0.06), note(2)..note(-1));
    track.marimba(0.0, -1, 0.6, 0.05);
}

fn equip(track: &mut Track) {
    track.knock(0.0, 540.0, 1.0);
    track.peal(0.05, 0.06, &[8, 10], 0.5, 0.07);
}

/// Wind and a quickening scale over a swelling drone. It stops short, to leave a beat before the chime.
fn riser(track: &mut Track, rarity: Rarity) {
    let (length, notes) = match rarity {
        Rarity::Three => (1.2, 9),
        Rarity::Four => (1.7, 13),
        Rarity::Five => (2.4, 18),
    };
    track.hiss(Envelope::swelling(0.0, 0.3, length, 0.03), 300.0..notes as f32 * 300.0, 4.0);
    track.pad(Envelope::swelling(0.0, 0.3, length, 0.04), &[-7, -2, 1]);
    for step in 0..notes {
        let progress = step as f32 / notes as f32;
        track.bell(length * progress.powf(0.7) * 0.96, step - 2, 0.2 + 0.4 * progress, 0.09);
    }
}

fn chime(track: &mut Track, rarity: Rarity) {
    match rarity {
        Rarity::Three => track.peal(0.0, 0.05, &[5, 8], 1.0, 0.12),
        Rarity::Four => {
            track.drum(0.0, note(-5), 0.6, 0.08);
            track.peal(0.0, 0.055, &[5, 7, 8, 10], 0.8, 0.16);
            track.pad(Envelope::swelling(0.0, 0.25, 0.08, 0.26), &[0, 3]);
            track.sparkle(0.2..0.8, 7, 0.18);
        }
        Rarity::Five => {
            track.drum(0.0, note(-10), 1.0, 0.2);
            track.hiss(Envelope::struck(0.0, 0.3, 0.22), 6000.0..2500.0, 1.5);
            track.peal(0.0, 0.012, &[0, 3, 5], 0.6, 0.22);
            track.peal(0.22, 0.085, &[7, 8, 10, 12, 13, 15], 0.6, 0.19);
            track.pad(Envelope::swelling(0.0, 0.32, 0.3, 0.45), &[-5, -2, 2, 5]);
            track.sparkle(0.6..2.0, 16, 0.2);
        }
    }
}

fn magma(track: &mut Track) {
    track.drum(0.0, note(-7), 1.0, 0.09);
    track.hiss(Envelope::swelling(0.0, 1.4, 0.04, 0.1), 700.0..220.0, 2.0);
    track.crackle(0.03..0.45, 11, 3000.0, 0.7);
}

fn nebula(track: &mut Track) {
    track.pad(Envelope::swelling(0.0, 0.6, 0.06, 0.13), &[6, 9]);
    track.glide(Envelope::swelling(0.0, 0.3, 0.05, 0.08), note(9)..note(14));
    track.sparkle(0.05..0.5, 6, 0.4);
}

fn sun_king(track: &mut Track) {
    track.pad(Envelope::swelling(0.0, 0.6, 0.035, 0.12), &[0, 3, 7]);
    track.bell(0.03, 10, 0.6, 0.16);
}

fn tide(track: &mut Track) {
    track.glide(Envelope::struck(0.0, 1.0, 0.04), note(3)..note(10));
    track.hiss(Envelope::swelling(0.0, 0.5, 0.1, 0.12), 900.0..2600.0, 1.2);
    track.glide(Envelope::struck(0.12, 0.5, 0.03), note(7)..note(13));
}

fn wake(track: &mut Track) {
    track.hiss(Envelope::swelling(0.0, 0.9, 0.25, 0.04), 180.0..900.0, 3.0);
    track.drum(0.25, note(-6), 1.0, 0.09);
    track.pad(Envelope::swelling(0.1, 0.6, 0.16, 0.15), &[-6, -3, -1]);
}

fn gate(track: &mut Track) {
    track.crackle(0.0..0.28, 7, 1300.0, 1.4);
    track.knock(0.3, 300.0, 1.0);
    track.peal(0.32, 0.08, &[3, 5], 0.5, 0.11);
}

fn hurt(track: &mut Track) {
    track.drum(0.0, 110.0, 1.0, 0.07);
    track.crackle(0.0..0.07, 6, 1500.0, 1.2);
    track.glide(Envelope::struck(0.02, 0.7, 0.08), note(4)..note(-3));
}
