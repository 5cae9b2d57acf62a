//! Plays the synthesised sounds through quad-snd.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(not(target_arch = "wasm32"))]
mod speaker;

use std::collections::HashMap;

use quad_snd::{AudioContext, PlaySoundParams};
#[cfg(not(target_arch = "wasm32"))]
pub use speaker::Speaker;

use assets::sound::Sound;

/// The sounds that are ready to play.
pub struct Bank {
    context: AudioContext,
    loaded: HashMap<Sound, quad_snd::Sound>,
}

impl Bank {
    pub fn new() -> Bank {
        Bank { context: AudioContext::new(), loaded: HashMap::new() }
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
