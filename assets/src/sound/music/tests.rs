use super::{TUNES, Tune};
use crate::sound::RATE;

/// Phrases laid over one another, as a player hears them.
fn performance(tune: &Tune, phrases: &[u32], is_thin: bool) -> Vec<f32> {
    let (mut all, step) = (Vec::new(), (tune.phrase_seconds() * RATE) as usize);
    for (place, &number) in phrases.iter().enumerate() {
        let phrase = tune.phrase(number, is_thin);
        assert!(phrase[0].abs() < 1e-4 && phrase[phrase.len() - 1].abs() < 1e-4, "{} clicks", tune.id);
        all.resize(all.len().max(place * step + phrase.len()), 0.0);
        all[place * step..].iter_mut().zip(phrase).for_each(|(sum, sample)| *sum += sample);
    }
    all.truncate(phrases.len() * step);
    all
}

fn decibels(samples: &[f32]) -> f32 {
    10.0 * (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).log10()
}

#[test]
fn every_bar_is_whole_and_starts_on_a_note_of_its_chord() {
    for tune in &TUNES {
        assert_eq!(tune.bars.split(' ').count(), 8, "{}", tune.id);
        for (root, melody) in (0..8).map(|index| tune.bar(index)) {
            assert_eq!(melody.len(), tune.bar(0).1.len(), "{} {melody}", tune.id);
            assert!(
                [0, 2, 4].contains(&((melody.as_bytes()[0] - b'0' + 7 - root) % 7)),
                "{} {root}:{melody}",
                tune.id
            );
        }
    }
}

#[test]
fn it_is_quiet_unbroken_and_leaves_room_for_two_effects() {
    for tune in &TUNES {
        let heard = performance(tune, &[0, 5, 10, 15], false);
        let (level, peak) =
            (decibels(&heard), heard.iter().fold(0.0, |most: f32, sample| most.max(sample.abs())));
        assert!((-40.0..-30.0).contains(&level) && peak < 0.33, "{}: {level} dB, peak {peak}", tune.id);
        assert!(heard.chunks_exact(4_410).all(|tenth| decibels(tenth) > -75.0), "{} has a hole", tune.id);
        assert!(heard.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.03), "{} jumps", tune.id);
    }
}

#[test]
fn it_varies_as_it_loops_and_thins_for_a_thinker() {
    let tune = &TUNES[0];
    let rounds = [0, 4, 8, 12, 16].map(|number| tune.phrase(number, false));
    assert!((1..5).all(|round| !rounds[..round].contains(&rounds[round])));
    assert!(decibels(&performance(tune, &[0], true)) < decibels(&performance(tune, &[0], false)) - 2.0);
}
