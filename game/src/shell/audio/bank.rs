//! The sounds that quad-snd has ready to play.

use std::collections::HashMap;

use assets::sound::Sound;
use quad_snd::{AudioContext, PlaySoundParams};

pub struct Bank {
    context: AudioContext,
    loaded: HashMap<Sound, quad_snd::Sound>,
    /// The phrase that is playing, after the one that rings on under it.
    #[cfg(not(target_arch = "wasm32"))]
    phrases: Vec<quad_snd::Sound>,
}

impl Bank {
    pub fn new() -> Bank {
        Bank {
            context: AudioContext::new(),
            loaded: HashMap::new(),
            #[cfg(not(target_arch = "wasm32"))]
            phrases: Vec::new(),
        }
    }

    pub fn load(&mut self, sound: Sound, wav: &[u8]) {
        self.loaded.insert(sound, quad_snd::Sound::load(&self.context, wav));
    }

    /// A sound that is not ready is skipped, because a late one would belong to the wrong event.
    pub fn play(&self, sound: Sound, volume: f32) {
        let Some(loaded) = self.loaded.get(&sound.in_range()) else { return };
        #[cfg(target_arch = "wasm32")]
        if !loaded.is_loaded() {
            return;
        }
        loaded.play(&self.context, PlaySoundParams { looped: false, volume });
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Bank {
    pub fn open() -> Option<Bank> {
        Some(Bank::new())
    }

    pub fn prepare(&mut self, sound: Sound) {
        if !self.loaded.contains_key(&sound) {
            self.load(sound, &sound.wav());
        }
    }

    pub fn play_phrase(&mut self, samples: Vec<f32>, volume: f32) {
        if self.phrases.len() > 2 {
            self.phrases.remove(0).delete(&self.context);
        }
        let phrase = quad_snd::Sound::load(&self.context, &assets::sound::wav(&samples));
        phrase.play(&self.context, PlaySoundParams { looped: false, volume });
        self.phrases.push(phrase);
    }

    pub fn set_music_volume(&mut self, volume: f32) {
        self.phrases.iter().for_each(|phrase| phrase.set_volume(&self.context, volume));
    }

    pub fn stop_music(&mut self) {
        self.phrases.drain(..).for_each(|phrase| phrase.delete(&self.context));
    }

    #[cfg(target_os = "android")]
    pub fn set_paused(&mut self, is_paused: bool) {
        if is_paused {
            self.loaded.values().for_each(|sound| sound.stop(&self.context));
            self.context.pause();
        } else {
            self.context.resume();
        }
    }
}
