//! What the page and its workers call in the game.
//!
//! Bytes pass through one buffer, because a worker has none of the page's helpers: the caller fills
//! `gachamate_buffer(length)`, calls a function, and reads as many bytes as that returns.

#![expect(unsafe_code, reason = "these are the module's exports")]

use std::cell::RefCell;

use assets::packs::Pack;
use assets::sound::Sound;
use model::jobs;

use super::{APP, SOUNDS, page};

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

fn reply(bytes: impl Into<Vec<u8>>) -> usize {
    BUFFER.set(bytes.into());
    BUFFER.with_borrow(Vec::len)
}

/// Gives the buffer this length, keeping what it holds, and returns its address.
#[unsafe(no_mangle)]
extern "C" fn gachamate_buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Answers the job in the buffer.
#[unsafe(no_mangle)]
extern "C" fn gachamate_answer() -> usize {
    page::report_panics();
    reply(jobs::answer(&String::from_utf8_lossy(&BUFFER.take())))
}

/// Takes the pack in the buffer.
#[unsafe(no_mangle)]
extern "C" fn gachamate_install_pack(index: usize) {
    Pack::ALL[index].install(BUFFER.take());
}

/// Synthesises a sound as a WAV file, which is empty once `index` is past the last.
#[unsafe(no_mangle)]
extern "C" fn gachamate_synthesise(index: usize) -> usize {
    reply(Sound::all().nth(index).map(Sound::wav).unwrap_or_default())
}

/// Takes what `gachamate_synthesise` gave a worker.
#[unsafe(no_mangle)]
extern "C" fn gachamate_load_sound(index: usize) {
    if let Some(sound) = Sound::all().nth(index) {
        SOUNDS.with_borrow_mut(|sounds| sounds.load(sound, &BUFFER.take()));
    }
}

/// Makes a phrase of music, as floats: the seconds until the next one, and then its samples.
#[unsafe(no_mangle)]
extern "C" fn gachamate_compose(tune: usize, number: u32, is_thin: bool) -> usize {
    let tune = &assets::sound::music::TUNES[tune];
    let floats = [tune.phrase_seconds()].into_iter().chain(tune.phrase(number, is_thin));
    reply(floats.flat_map(f32::to_le_bytes).collect::<Vec<u8>>())
}

/// Runs the engine's benchmark, and replies with its node count.
#[unsafe(no_mangle)]
extern "C" fn gachamate_benchmark(depth: u8) -> usize {
    reply(chess_core::engine::bench(depth).to_string())
}

/// The probe, which is empty before the first frame.
#[unsafe(no_mangle)]
extern "C" fn gachamate_probe() -> usize {
    reply(APP.with_borrow(|app| app.as_ref().map(|app| app.borrow().probe())).unwrap_or_default())
}
