//! Mixes for ALSA in blocks so short that an effect is heard at once, whatever else is playing.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use assets::sound::{RATE, Sound};

use super::alsa::{BUFFER, Device};

const BLOCK: usize = 256;
/// The share of the way to its volume that a voice goes with each sample, so that no change clicks.
const GLIDE: f32 = 0.0004;

struct Voice {
    samples: Arc<[f32]>,
    played: usize,
    gain: f32,
    volume: f32,
    is_music: bool,
}

enum Change {
    Add(Voice),
    MusicVolume(f32),
}

pub struct Bank {
    loaded: HashMap<Sound, Arc<[f32]>>,
    changes: Sender<Change>,
}

impl Bank {
    /// `None` where there is no sound device.
    pub fn open() -> Option<Bank> {
        let (device, (changes, received)) = (Device::open()?, mpsc::channel());
        thread::Builder::new().name("mixer".to_owned()).spawn(move || feed(&device, &received)).ok()?;
        Some(Bank { loaded: HashMap::new(), changes })
    }

    pub fn prepare(&mut self, sound: Sound) {
        self.loaded.entry(sound).or_insert_with(|| sound.samples().into());
    }

    pub fn play(&self, sound: Sound, volume: f32) {
        self.loaded
            .get(&sound.in_range())
            .into_iter()
            .for_each(|samples| self.add(Arc::clone(samples), volume, false));
    }

    pub fn play_phrase(&mut self, samples: Vec<f32>, volume: f32) {
        self.add(samples.into(), volume, true);
    }

    pub fn set_music_volume(&mut self, volume: f32) {
        let _ = self.changes.send(Change::MusicVolume(volume));
    }

    pub fn stop_music(&mut self) {
        self.set_music_volume(0.0);
    }

    fn add(&self, samples: Arc<[f32]>, volume: f32, is_music: bool) {
        let _ = self.changes.send(Change::Add(Voice { samples, played: 0, gain: volume, volume, is_music }));
    }
}

fn feed(device: &Device, changes: &Receiver<Change>) {
    let (mut voices, mut due) = (Vec::new(), Instant::now());
    loop {
        if voices.is_empty() {
            let Ok(change) = changes.recv() else { return };
            apply(&mut voices, change);
        }
        changes.try_iter().for_each(|change| apply(&mut voices, change));
        device.play(&mix(&mut voices));
        // Some devices never block, and would be sent a whole tune at once. A real one's clock may run a little fast.
        due = due.max(Instant::now()) + block_length().mul_f32(0.98);
        thread::sleep(due.saturating_duration_since(Instant::now() + BUFFER));
    }
}

fn block_length() -> Duration {
    Duration::from_secs_f64(BLOCK as f64 / RATE as f64)
}

fn apply(voices: &mut Vec<Voice>, change: Change) {
    match change {
        Change::Add(voice) => voices.push(voice),
        Change::MusicVolume(volume) => voices
            .iter_mut()
            .filter(|voice| voice.is_music && voice.volume > 0.0)
            .for_each(|voice| voice.volume = volume),
    }
}

fn mix(voices: &mut Vec<Voice>) -> [[f32; 2]; BLOCK] {
    let mut block = [0.0_f32; BLOCK];
    voices.retain_mut(|voice| {
        for (sum, sample) in block.iter_mut().zip(&voice.samples[voice.played..]) {
            voice.gain += (voice.volume - voice.gain) * GLIDE;
            *sum += sample * voice.gain;
        }
        voice.played += BLOCK;
        voice.played < voice.samples.len() && voice.gain > 1e-4
    });
    block.map(|sum| [sum.clamp(-1.0, 1.0); 2])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_effect_is_in_the_next_block_over_music_and_stopped_music_fades() {
        let voice = |level: f32, length, is_music| {
            Change::Add(Voice {
                samples: vec![level; length].into(),
                played: 0,
                gain: 1.0,
                volume: 1.0,
                is_music,
            })
        };
        let mut voices = Vec::new();
        apply(&mut voices, voice(0.25, 1 << 20, true));
        assert_eq!(mix(&mut voices)[0], [0.25; 2]);
        apply(&mut voices, voice(0.5, BLOCK, false));
        assert_eq!(mix(&mut voices)[0], [0.75; 2]);
        assert!(BUFFER + 2 * block_length() < Duration::from_millis(40));
        apply(&mut voices, Change::MusicVolume(0.0));
        assert!(mix(&mut voices)[0][0] > 0.24);
        (0..100).for_each(|_| _ = mix(&mut voices));
        assert!(voices.is_empty());
    }
}
